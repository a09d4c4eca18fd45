import type { Address } from '@haat/shared-contracts/addresses/address';
import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { Link } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useKeepFocus } from '@haat/shared-ui/orders/use-keep-focus';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { MapPin, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDeleteAddress } from './delete-address';
import { useAddress } from './get-address';

function detailsOf(address: Address): Record<string, string> {
  return {
    ...(address.name && { Recipient: address.name }),
    Mobile: address.mobile,
    Flat: address.flat,
    Street: address.street,
    Landmark: address.landmark,
    City: address.city,
    State: address.state,
    Country: address.country,
    'Pin Code': address.pinCode,
  };
}

function NoAddress(): ReactNode {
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
  const deletion = useDeleteAddress();
  const [confirming, setConfirming] = useState(false);
  // The dialog keeps the address that it was opened for.
  const [toDelete, setToDelete] = useState<Address>();
  const address = query.data;
  useKeepFocus();

  function deleteAddress(): void {
    setConfirming(false);
    if (toDelete) deletion.mutate(toDelete);
  }

  return (
    <Panel title="Shipping Address">
      {address === undefined && (query.isError ? <LoadFailure query={query} /> : <Loading />)}
      {address === null && <NoAddress />}
      {address && (
        <>
          {addressProblems(address).map(({ field, message }) => (
            <p key={field} className="alert alert-warning">
              {message}. Please edit this address before your next order.
            </p>
          ))}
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
              busy={deletion.isPending}
              onClick={() => {
                setToDelete(address);
                setConfirming(true);
              }}
            >
              {!deletion.isPending && <Trash2 size={16} />} Delete
            </BusyButton>
          </div>
        </>
      )}
      <ConfirmDialog
        open={confirming}
        title="Address Delete?"
        text={
          <>
            <span className="d-block">Are you sure you want to delete the address</span>
            {toDelete && (
              <strong className="text-break">
                {[toDelete.flat, toDelete.street, toDelete.city].join(', ')}
              </strong>
            )}
          </>
        }
        onCancel={() => setConfirming(false)}
        onConfirm={deleteAddress}
      />
    </Panel>
  );
}
