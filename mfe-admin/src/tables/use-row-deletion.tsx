import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Change } from '../use-change';
import { RowButton } from './row-parts';

export interface RowToDelete {
  id: string;
  name: string;
  /** The row as it was when Delete was pressed. */
  basedOn?: BasedOn;
  /** Shown under the name. */
  note?: string;
}

interface RowDeletion {
  button: (row: RowToDelete & { locked?: boolean }) => ReactNode;
  /** Goes outside the table, so that it can slide out after its row has gone. */
  dialog: ReactNode;
}

/** Each row's Delete button, and the one dialog that confirms for them all. */
export function useRowDeletion(noun: string, deletion: Change<RowToDelete, unknown>): RowDeletion {
  // The dialog keeps its row while it slides out.
  const [asked, setAsked] = useState<{ open: boolean; row?: RowToDelete }>({ open: false });
  const close = (): void => setAsked({ ...asked, open: false });

  function confirm(): void {
    if (asked.row) deletion.mutate(asked.row);
    close();
  }

  return {
    button: ({ locked, ...row }) => (
      <RowButton
        icon={Trash2}
        tone="danger"
        label={`Delete ${row.name}`}
        tooltip="Delete"
        disabled={locked}
        busy={deletion.isPending && deletion.variables.id === row.id}
        onClick={() => setAsked({ open: true, row })}
      />
    ),
    dialog: (
      <ConfirmDialog
        open={asked.open}
        title={`${noun} Delete?`}
        text={
          <>
            <span>{`Are you sure you want to delete the ${noun}`}</span>{' '}
            <strong className="d-block text-break">{asked.row?.name}</strong>{' '}
            {asked.row?.note && <span className="d-block text-break">{asked.row.note}</span>}
          </>
        }
        onCancel={close}
        onConfirm={confirm}
      />
    ),
  };
}
