import { callApi } from '@haat/shared-contracts/browser/http';
import {
  approveReturnRequest,
  receiveReturnRequest,
  refuseReturnRequest,
} from '@haat/shared-contracts/returns/calls';
import { approvalSchema, receiptSchema, refusalSchema } from '@haat/shared-contracts/returns/inputs';
import { OPEN_REQUEST_STATES } from '@haat/shared-contracts/returns/names';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useState, type ReactNode } from 'react';
import { useOrderChange } from '../orders/change-order';
import type { Edit } from '../use-change';
import { TickField } from './tick-field';

interface StepProps {
  request: ReturnRequest;
  onDone: () => void;
}

const ANSWERS = {
  approve: {
    call: approveReturnRequest,
    schema: approvalSchema,
    label: 'Message (optional)',
    hint: 'Tell the buyer how the goods come back.',
    submit: 'Approve and Tell the Buyer',
  },
  refuse: {
    call: refuseReturnRequest,
    schema: refusalSchema,
    label: 'Message',
    hint: 'Tell the buyer why.',
    submit: 'Refuse and Tell the Buyer',
  },
};

function AnswerForm({ request, step, onDone }: StepProps & { step: keyof typeof ANSWERS }): ReactNode {
  const { call, schema, label, hint, submit } = ANSWERS[step];
  const change = useOrderChange(`Unable to ${step} the request`, (edit: Edit<{ answer: string }>) =>
    callApi(call, { params: { requestId: request._id }, ...edit }),
  );
  return (
    <Form
      className="mt-2"
      schema={schema}
      initialValues={{ answer: '' }}
      basedOn={{ state: request.state }}
      draftKey={`${request._id} ${step}`}
      onSubmit={(body, _, basedOn) => change.mutateAsync({ body, basedOn }).then(onDone)}
    >
      <TextField name="answer" label={label} hint={hint} rows={3} />
      <SubmitButton className="btn-sm">{submit}</SubmitButton>
    </Form>
  );
}

function ReceiveForm({ request, onDone }: StepProps): ReactNode {
  const change = useOrderChange('Unable to record the return', (edit: Edit<{ restock: boolean }>) =>
    callApi(receiveReturnRequest, { params: { requestId: request._id }, ...edit }),
  );
  return (
    <Form
      className="mt-2"
      schema={receiptSchema}
      initialValues={{ restock: request.reason !== 'Damaged or faulty' }}
      basedOn={{ state: request.state }}
      draft={false}
      onSubmit={(body, _, basedOn) => change.mutateAsync({ body, basedOn }).then(onDone)}
    >
      <TickField name="restock" label="Put these back in stock" />
      <p className="form-text mt-0">This issues the credit note, and cannot be undone.</p>
      <SubmitButton className="btn-sm">Record the Return</SubmitButton>
    </Form>
  );
}

const STEP_LABELS = { approve: 'Approve', receive: 'Goods Received', refuse: 'Refuse' };
type Step = keyof typeof STEP_LABELS;

export function RequestActions({ request }: { request: ReturnRequest }): ReactNode {
  const [chosen, setChosen] = useState<Step>();
  if (!OPEN_REQUEST_STATES.includes(request.state)) return null;
  const steps: Step[] = [request.state === 'requested' ? 'approve' : 'receive', 'refuse'];
  const open = steps.find((step) => step === chosen);
  const form = { request, onDone: () => setChosen(undefined) };
  return (
    <div className="w-100">
      <div className="d-flex gap-2">
        {steps.map((step) => (
          <button
            key={step}
            type="button"
            className={`btn btn-sm text-nowrap btn-outline-${step === 'refuse' ? 'secondary' : 'primary'}`}
            aria-expanded={open === step}
            onClick={() => setChosen(open === step ? undefined : step)}
          >
            {STEP_LABELS[step]}
          </button>
        ))}
      </div>
      {open === 'receive' ? (
        <ReceiveForm {...form} />
      ) : (
        open && <AnswerForm key={open} step={open} {...form} />
      )}
    </div>
  );
}
