import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Change } from '../use-change';
import { RowButton } from './row-parts';

interface RowDeletion {
  button: (row: { id: string; name: string; locked?: boolean }) => ReactNode;
  /** Goes outside the table, so that it can slide out after its row has gone. */
  dialog: ReactNode;
}

/** Each row's Delete button, and the one dialog that confirms for them all. */
export function useRowDeletion(noun: string, deletion: Change<string, unknown>): RowDeletion {
  const [askingAbout, setAskingAbout] = useState<string>();

  function confirm(): void {
    if (askingAbout) deletion.mutate(askingAbout);
    setAskingAbout(undefined);
  }

  return {
    button: ({ id, name, locked }) => (
      <RowButton
        icon={Trash2}
        tone="danger"
        label={`Delete ${name}`}
        tooltip="Delete"
        disabled={locked}
        busy={deletion.isPending && deletion.variables === id}
        onClick={() => setAskingAbout(id)}
      />
    ),
    dialog: (
      <ConfirmDialog
        open={askingAbout !== undefined}
        title={`${noun} Delete?`}
        text={`Are you sure you want to delete the ${noun}`}
        onCancel={() => setAskingAbout(undefined)}
        onConfirm={confirm}
      />
    ),
  };
}
