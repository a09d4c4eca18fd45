import type { Reply } from '@haat/shared-contracts/api/protocol';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { Panel } from '@haat/shared-ui/layout/panel';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useState, type ReactNode } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { actionsColumn } from '../tables/row-parts';
import { useRowDeletion, type RowToDelete } from '../tables/use-row-deletion';
import { useChange } from '../use-change';
import styles from './integrations.module.css';

interface IntegrationPanelProps<Row, Schema extends AnyObjectSchema> {
  /** Such as 'Webhook'. */
  noun: string;
  about: string;
  columns: Column<Row>[];
  nameOf: (row: Row) => string;
  list: () => Promise<Reply<Row[]> | undefined>;
  create: (body: InferType<Schema>) => Promise<Reply<{ secret: string }> | undefined>;
  remove: (id: string) => Promise<Reply<null> | undefined>;
  schema: Schema;
  blank: Record<string, string | string[]>;
  /** The form's fields. */
  children: ReactNode;
}

/** Lists one kind of integration, adds one, and shows its secret once. */
export function IntegrationPanel<Row extends { _id: string }, Schema extends AnyObjectSchema>(
  props: IntegrationPanelProps<Row, Schema>,
): ReactNode {
  const { noun, about, columns, nameOf, list, create, remove, schema, blank, children } = props;
  const [adding, setAdding] = useState(false);
  const query = useQuery({
    queryKey: ['integrations', 'mfe-admin', noun],
    queryFn: async () => (await list())?.data ?? [],
  });
  const notices = { topics: ['integrations'], failureNotice: true as const };
  const creation = useChange({ send: create, ...notices });
  const deletion = useRowDeletion(noun, useChange({ send: ({ id }: RowToDelete) => remove(id), ...notices }));
  const actions = actionsColumn<Row>((row) =>
    deletion.button({ id: row._id, name: nameOf(row), note: 'Whatever uses it stops working at once.' }),
  );

  return (
    <Panel
      title={`${noun}s`}
      action={
        <button
          type="button"
          className="btn btn-outline-secondary btn-sm"
          aria-expanded={adding}
          onClick={() => setAdding(!adding)}
        >
          {adding ? 'Cancel' : `Add ${noun}`}
        </button>
      }
    >
      <p className={styles.about}>{about}</p>
      {adding && (
        <Form
          schema={schema}
          initialValues={blank}
          className={styles.form}
          onSubmit={(body) => creation.mutateAsync(body).then(() => setAdding(false))}
        >
          {children}
          <SubmitButton>Save {noun}</SubmitButton>
        </Form>
      )}
      {creation.data && (
        <label className="alert alert-warning d-block">
          <strong className="d-block mb-2">Copy this secret now. It is not shown again.</strong>
          <input
            className="form-control"
            readOnly
            autoFocus
            value={creation.data.data.secret}
            onFocus={({ target }) => target.select()}
          />
        </label>
      )}
      {!query.data && <Waiting query={query} compact />}
      {query.data?.length === 0 && !adding && <p className="mb-0">None yet.</p>}
      {query.data?.[0] && (
        <DataTable
          label={`${noun}s`}
          columns={[...columns, actions]}
          rows={query.data}
          keyOf={({ _id }) => _id}
        />
      )}
      {deletion.dialog}
    </Panel>
  );
}
