import { callApi } from '@haat/shared-contracts/browser/http';
import type { BuyerWithNotes } from '@haat/shared-contracts/buyers/buyer';
import { addBuyerNote, deleteBuyerNote } from '@haat/shared-contracts/buyers/calls';
import { noteInputSchema, type NoteInput } from '@haat/shared-contracts/buyers/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import { useRowDeletion, type RowToDelete } from '../tables/use-row-deletion';
import { useChange } from '../use-change';
import styles from './buyers.module.css';

export function NotesPanel({ buyer: { _id: userId, notes } }: { buyer: BuyerWithNotes }): ReactNode {
  const add = useChange({
    send: (body: NoteInput) => callApi(addBuyerNote, { params: { userId }, body }),
    topics: ['orders'],
    failureNotice: true,
  });
  const remove = useChange({
    send: ({ id, basedOn }: RowToDelete) => callApi(deleteBuyerNote, { params: { noteId: id }, basedOn }),
    topics: ['orders'],
    failureNotice: true,
  });
  const deletion = useRowDeletion('Note', remove);
  return (
    <Panel title="Notes">
      <Form
        schema={noteInputSchema}
        initialValues={{ text: '' }}
        onSubmit={(body, { resetForm }) => add.mutateAsync(body).then(() => resetForm())}
      >
        <TextField name="text" label="Note" rows={2} hint="Only super admins see notes." />
        <SubmitButton variant="outline-secondary">Add Note</SubmitButton>
      </Form>
      {notes.length > 0 && (
        <ul className={styles.notes}>
          {notes.map(({ _id, text, by, createdAt }) => (
            <li key={_id}>
              <div>
                <p>{text}</p>
                <small>
                  {by}, <When at={createdAt} />
                </small>
              </div>
              {deletion.button({ id: _id, name: text.slice(0, 60), basedOn: { text } })}
            </li>
          ))}
        </ul>
      )}
      {deletion.dialog}
    </Panel>
  );
}
