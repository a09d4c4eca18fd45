import type { Reply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { DOCUMENT_KINDS, DOCUMENT_NAMES, type Numbering } from '@haat/shared-contracts/documents';
import { nextNumber, type NumberingInput } from '@haat/shared-contracts/schemas/documents';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { useState, type ReactNode } from 'react';
import { object } from 'yup';
import { useChange } from '../use-change';
import styles from './invoices.module.css';

const url = '/api/documents/numbering';

function NumbersForm({ numbering: { next, nextNumbers } }: { numbering: Numbering }): ReactNode {
  const [raised, setRaised] = useState<NumberingInput>({});
  const [asking, setAsking] = useState(false);
  const raise = useChange({
    send: (data: NumberingInput) => callAsUser<Reply<Numbering>>({ method: 'PUT', url, data }),
    topics: ['documents'],
    failureNotice: 'Unable to raise the numbers',
  });
  const schema = object(
    Object.fromEntries(DOCUMENT_KINDS.map((kind) => [kind, nextNumber(kind, next[kind])])),
  );

  /** Only what was changed is sent, as the other series may have moved on since the page loaded. */
  function ask(input: NumberingInput): Promise<void> {
    const changed = DOCUMENT_KINDS.filter((kind) => (input[kind] ?? next[kind]) !== next[kind]);
    setRaised(Object.fromEntries(changed.map((kind) => [kind, input[kind]])));
    setAsking(changed.length > 0);
    return Promise.resolve();
  }

  function confirm(): void {
    setAsking(false);
    raise.mutate(raised);
  }

  const changes = DOCUMENT_KINDS.filter((kind) => raised[kind]).map(
    (kind) => `The next ${DOCUMENT_NAMES[kind].toLowerCase()} will be number ${raised[kind]}.`,
  );
  return (
    <>
      <Form key={Object.values(next).join()} schema={schema} initialValues={next} onSubmit={ask}>
        <div className={styles.fields}>
          {DOCUMENT_KINDS.map((kind) => (
            <TextField
              key={kind}
              name={kind}
              label={DOCUMENT_NAMES[kind]}
              inputMode="numeric"
              hint={nextNumbers[kind]}
            />
          ))}
        </div>
        <SubmitButton className="mt-2">Raise Numbers</SubmitButton>
      </Form>
      <ConfirmDialog
        open={asking}
        title="Raise the numbers?"
        text={`${changes.join(' ')} This cannot be undone.`}
        confirmLabel="Raise"
        tone="primary"
        onCancel={() => setAsking(false)}
        onConfirm={confirm}
      />
    </>
  );
}

export function NextNumbers(): ReactNode {
  const query = useQuery({
    queryKey: ['documents', 'mfe-admin', 'numbering'],
    queryFn: async ({ signal }) => (await callAsUser<Reply<Numbering>>({ url, signal }))?.data ?? null,
  });
  return (
    <Panel title="Next Numbers">
      <p className={styles.advice}>
        Each series starts again on 1 April. After restoring a backup, raise it past the last number that you
        gave out.
      </p>
      {query.data && <NumbersForm numbering={query.data} />}
      {!query.data && (query.isError ? <LoadFailure query={query} /> : <Loading />)}
    </Panel>
  );
}
