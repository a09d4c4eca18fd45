import type { Address } from '@haat/shared-contracts/addresses/address';
import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { Link } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useKeepFocus } from '@haat/shared-ui/orders/use-keep-focus';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { MapPin, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddress } from './get-address';
import { useDeleteDialog } from './use-delete-dialog';

function detailsOf(address: Address): Record<string, string> {
  return {
    ...(address.name && { Recipient: address.name }),
    Mobile: address.mobile,
    Flat: address.flat,
    Street: address.street,
    ...(address.landmark && { Landmark: address.landmark }),
    City: address.city,
    State: address.state,
    Country: address.country,
    'Pin Code': address.pinCode,
  };
}

export function AddressWarnings({ address }: { address: Address }): ReactNode {
  return addressProblems(address).map(({ field, message }) => (
    <p key={field} className="alert alert-warning">
      {message}. Please edit this address before your next order.
    </p>
  ));
}

export function NoAddress(): ReactNode {
  return (
    <EmptyState
      icon={MapPin}
      title="No address yet"
      text="Add one now, and checking out takes a single step."
    >
      <Link to={PATHS.addAddress} className="btn btn-primary">
        <Plus size={18} /> Add Address
      </Link>
    </EmptyState>
  );
}

export function AddressPanel(): ReactNode {
  const query = useAddress();
  const deletion = useDeleteDialog();
  const address = query.data;
  useKeepFocus();

  return (
    <Panel title="Shipping Address">
      {address === undefined && <Waiting query={query} />}
      {address === null && <NoAddress />}
      {address && (
        <>
          <AddressWarnings address={address} />
          <DetailList details={detailsOf(address)} />
          <div className="d-flex flex-wrap gap-2 mt-3">
            <Link
              to={editAddressPath(address._id)}
              className="btn btn-sm btn-outline-primary"
              aria-label="Edit Address"
            >
              <Pencil size={16} /> Edit
            </Link>
            <Link
              to={PATHS.addAddress}
              className="btn btn-sm btn-outline-secondary"
              aria-label="Add New Address"
            >
              <Plus size={16} /> Add New
            </Link>
            <BusyButton
              variant="outline-secondary"
              className="btn-sm ms-auto"
              aria-label="Delete Address"
              busy={deletion.pendingId !== undefined}
              onClick={() => deletion.ask(address)}
            >
              {!deletion.pendingId && <Trash2 size={16} />} Delete
            </BusyButton>
          </div>
        </>
      )}
      {deletion.dialog}
    </Panel>
  );
}
