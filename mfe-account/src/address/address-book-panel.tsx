import type { Address } from '@haat/shared-contracts/addresses/address';
import { listAddresses, makeDefaultAddress } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQuery, useQueryClient } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { useKeepFocus } from '@haat/shared-ui/orders/use-keep-focus';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { bus } from '../bus';
import styles from './address-book-panel.module.css';
import { AddressWarnings, NoAddress } from './address-panel';
import { useDeleteDialog } from './use-delete-dialog';

function MakeDefault({ address: { _id, ...basedOn } }: { address: Address }): ReactNode {
  const queries = useQueryClient();
  const change = useMutation({
    mutationFn: () => callApi(makeDefaultAddress, { params: { addressId: _id }, basedOn }),
    meta: { failureNotice: true },
    onSuccess: (reply) => reply && bus.send('notice:show', { kind: 'success', text: reply.msg }),
    onSettled: () => queries.invalidateQueries({ queryKey: ['address'] }),
  });
  return (
    <BusyButton
      variant="outline-secondary"
      className="btn-sm"
      busy={change.isPending}
      onClick={() => change.mutate()}
    >
      Make Default
    </BusyButton>
  );
}

interface EntryProps {
  address: Address;
  isDefault: boolean;
  deletion: ReturnType<typeof useDeleteDialog>;
}

function Entry({ address, isDefault, deletion }: EntryProps): ReactNode {
  return (
    <li aria-label={`${address.flat}, ${address.street}`}>
      {isDefault && <span className={styles.default}>Default</span>}
      <AddressWarnings address={address} />
      <AddressLines address={address} />
      <div className="d-flex flex-wrap gap-2 mt-3">
        <Link to={editAddressPath(address._id)} className="btn btn-sm btn-outline-primary">
          <Pencil size={16} /> Edit
        </Link>
        {!isDefault && <MakeDefault address={address} />}
        <BusyButton
          variant="outline-secondary"
          className="btn-sm ms-auto"
          busy={deletion.pendingId === address._id}
          onClick={() => deletion.ask(address)}
        >
          Delete
        </BusyButton>
      </div>
    </li>
  );
}

/** Takes the place of `AddressPanel` in a shop with the one-page checkout. */
export function AddressBookPanel(): ReactNode {
  const query = useQuery({
    queryKey: ['address', 'mfe-account', 'book'],
    queryFn: async ({ signal }) => (await callApi(listAddresses, { signal }))?.data ?? [],
  });
  const deletion = useDeleteDialog();
  const entries = query.data;
  useKeepFocus();
  return (
    <Panel title="Shipping Addresses">
      {!entries && <Waiting query={query} />}
      {entries?.length === 0 && <NoAddress />}
      {entries && entries.length > 0 && (
        <>
          <ul className={styles.entries}>
            {entries.map((address, index) => (
              <Entry key={address._id} address={address} isDefault={index === 0} deletion={deletion} />
            ))}
          </ul>
          <Link to={PATHS.addAddress} className="btn btn-outline-primary">
            <Plus size={18} /> Add Address
          </Link>
        </>
      )}
      {deletion.dialog}
    </Panel>
  );
}
