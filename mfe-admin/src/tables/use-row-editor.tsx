import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Drawer } from '@haat/shared-ui/layout/drawer';
import { Pencil, Plus } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';

interface RowEditor {
  addButton: ReactNode;
  editButton: (id: string, name: string) => ReactNode;
  drawer: ReactNode;
}

/** A table's Add button, each row's Edit button, and the one drawer that they open. `form` gets no id for a new row. */
export function useRowEditor(
  noun: string,
  form: (id: string | undefined, close: () => void) => ReactNode,
): RowEditor {
  // The drawer keeps its row while it slides out.
  const [editing, setEditing] = useState<{ open: boolean; id?: string }>({ open: false });
  const close = (): void => setEditing({ ...editing, open: false });
  return {
    addButton: (
      <button
        type="button"
        className="btn btn-primary text-nowrap"
        onClick={() => setEditing({ open: true })}
      >
        <Plus size={18} /> Add {noun}
      </button>
    ),
    editButton: (id, name) => (
      <IconButton
        icon={Pencil}
        label={`Edit ${name}`}
        tooltip="Edit"
        onClick={() => setEditing({ open: true, id })}
      />
    ),
    drawer: (
      <Drawer
        title={`${editing.id ? 'Edit' : 'Add'} ${noun}`}
        side="end"
        width="28rem"
        open={editing.open}
        onClose={close}
      >
        <Fragment key={editing.id}>{form(editing.id, close)}</Fragment>
      </Drawer>
    ),
  };
}
