import { callApi } from '@haat/shared-contracts/browser/http';
import { formatRupees } from '@haat/shared-contracts/money';
import { markRefundPaid, markRefundUnpaid } from '@haat/shared-contracts/refunds/calls';
import { refundPaymentSchema } from '@haat/shared-contracts/refunds/inputs';
import type { Refund } from '@haat/shared-contracts/refunds/refund';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from '../confirm-button';
import { useOrderChange } from '../orders/change-order';
import type { Edit } from '../use-change';

export function MarkPaid({ refund: { _id, owed } }: { refund: Refund }): ReactNode {
  const [open, setOpen] = useState(false);
  const change = useOrderChange('Unable to mark the refund as paid', (edit: Edit<{ reference: string }>) =>
    callApi(markRefundPaid, { params: { returnId: _id }, ...edit }),
  );
  return (
    <div>
      <button
        type="button"
        className="btn btn-outline-primary btn-sm text-nowrap"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Mark as Paid
      </button>
      {open && (
        <Form
          className="mt-2"
          schema={refundPaymentSchema}
          initialValues={{ reference: '' }}
          basedOn={{ owed }}
          draftKey={_id}
          onSubmit={(body, _, basedOn) => change.mutateAsync({ body, basedOn }).then(() => setOpen(false))}
        >
          <TextField
            name="reference"
            label="Reference (optional)"
            hint="The buyer is sent it."
            autoComplete="off"
          />
          <SubmitButton className="btn-sm text-nowrap">I Have Paid {formatRupees(owed)}</SubmitButton>
        </Form>
      )}
    </div>
  );
}

export function MarkUnpaid({ refund: { _id, paid } }: { refund: Refund }): ReactNode {
  const change = useOrderChange('Unable to undo the payment', () =>
    callApi(markRefundUnpaid, { params: { returnId: _id }, basedOn: { paid } }),
  );
  return (
    <ConfirmButton
      className="btn-sm text-nowrap"
      busy={change.isPending}
      dialog={{
        title: 'Mark this refund as not paid?',
        text: `${formatRupees(paid)} will be listed as owed again.`,
        confirmLabel: 'Mark as Not Paid',
      }}
      onConfirm={() => change.mutate()}
    >
      Not Paid
    </ConfirmButton>
  );
}
