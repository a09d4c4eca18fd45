import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { saveNumbering } from '@haat/shared-contracts/invoices/calls';
import { DOCUMENT_KINDS, DOCUMENT_NAMES } from '@haat/shared-contracts/invoices/document-kinds';
import type { Numbering } from '@haat/shared-contracts/invoices/documents';
import { nextNumber, type NumberingInput } from '@haat/shared-contracts/invoices/inputs';
import { plural } from '@haat/shared-contracts/text/counted';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useState, type ReactNode } from 'react';
import { object } from 'yup';
import { useChange } from '../use-change';
import styles from './invoices.module.css';
import { needsConfirming, useNumbering } from './numbering';

type Shown = Pick<Numbering, 'next'>;

interface Question {
  text: string;
  answer: (agreed: boolean) => void;
}

function NumbersForm({ numbering }: { numbering: Numbering }): ReactNode {
  const { next, nextNumbers, unconfirmed } = numbering;
  const verb = needsConfirming(numbering) ? 'Confirm' : 'Raise';
  const [question, setQuestion] = useState<Question>();
  const [asking, setAsking] = useState(false);
  const schema = object(
    Object.fromEntries(DOCUMENT_KINDS.map((kind) => [kind, nextNumber(kind, next[kind])])),
  );
  const raise = useChange({
    send: (change: { body: NumberingInput; basedOn: BasedOn }) => callApi(saveNumbering, change),
    topics: ['documents', 'orders'],
    failureNotice: `Unable to ${verb.toLowerCase()} the numbers`,
  });

  async function ask(text: string): Promise<boolean> {
    setAsking(true);
    const agreed = await new Promise<boolean>((answer) => setQuestion({ text, answer }));
    setAsking(false);
    return agreed;
  }

  /** Only what was changed or must be confirmed is sent, as the other series may have moved on since. */
  async function submit(
    input: NumberingInput,
    shown: Shown,
    setFieldError: (name: string, message: string) => void,
  ): Promise<unknown> {
    const typed = { ...shown.next, ...input };
    const kinds = DOCUMENT_KINDS.filter(
      (kind) => typed[kind] !== shown.next[kind] || unconfirmed.includes(kind),
    );
    if (kinds.length === 0 && verb === 'Raise') return false;
    // Checked here and not in the schema, so that an untouched field stays valid when its series moves on.
    const tooLow = kinds.filter((kind) => typed[kind] !== shown.next[kind] && typed[kind] < next[kind]);
    for (const kind of tooLow)
      setFieldError(kind, `Next ${DOCUMENT_NAMES[kind]} must be at least ${next[kind]}`);
    if (tooLow.length > 0) return false;
    const changes = kinds.map(
      (kind) => `The next ${DOCUMENT_NAMES[kind].toLowerCase()} will be number ${typed[kind]}.`,
    );
    if (!(await ask([...changes, 'This cannot be undone.'].join(' ')))) return false;
    const pick = (numbers: Shown['next']): NumberingInput =>
      Object.fromEntries(kinds.map((kind) => [kind, numbers[kind]]));
    return raise.mutateAsync({ body: pick(typed), basedOn: { next: pick(shown.next) } });
  }

  return (
    <>
      <Form
        schema={schema}
        initialValues={next}
        basedOn={{ next }}
        onSubmit={(input, { setFieldError }, basedOn) => submit(input, basedOn as Shown, setFieldError)}
      >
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
        <SubmitButton className="mt-2" variant="outline-secondary">
          {verb} Numbers
        </SubmitButton>
      </Form>
      <ConfirmDialog
        open={asking}
        title={`${verb} the numbers?`}
        text={question?.text}
        confirmLabel={verb}
        tone="primary"
        onCancel={() => question?.answer(false)}
        onConfirm={() => question?.answer(true)}
      />
    </>
  );
}

function RestoredNote({ waitingOrders }: Numbering): ReactNode {
  return (
    <p role="note" className="alert alert-warning">
      <strong>The shop was restored from a backup.</strong> More documents may have been issued since it was
      made, so new ones wait for you. Find the last number that you gave out in each series, and enter the one
      after it.
      {waitingOrders > 0 && ` Documents are waiting for ${waitingOrders} ${plural(waitingOrders, 'order')}.`}
    </p>
  );
}

export function NextNumbers(): ReactNode {
  const query = useNumbering();
  const { data } = query;
  return (
    <Panel title="Next Numbers">
      {data && needsConfirming(data) && <RestoredNote {...data} />}
      <p className={styles.advice}>
        Each series starts again on 1 April. It can be raised, and never lowered.
      </p>
      {data && <NumbersForm numbering={data} />}
      {!data && <Waiting query={query} />}
    </Panel>
  );
}
