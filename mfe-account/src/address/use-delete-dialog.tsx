import type { Address } from '@haat/shared-contracts/addresses/address';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { useState, type ReactNode } from 'react';
import { useDeleteAddress } from './delete-address';

interface DeleteDialog {
  ask: (address: Address) => void;
  /** The id of the address that is being deleted. */
  pendingId: string | undefined;
  /** Render it outside the address, so that it can slide out after the address has gone. */
  dialog: ReactNode;
}

export function useDeleteDialog(): DeleteDialog {
  const deletion = useDeleteAddress();
  const [confirming, setConfirming] = useState(false);
  // The dialog keeps the address that it was opened for.
  const [toDelete, setToDelete] = useState<Address>();

  function ask(address: Address): void {
    setToDelete(address);
    setConfirming(true);
  }

  function deleteAddress(): void {
    setConfirming(false);
    if (toDelete) deletion.mutate(toDelete);
  }

  const dialog = (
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
  );
  return { ask, pendingId: deletion.isPending ? deletion.variables._id : undefined, dialog };
}
