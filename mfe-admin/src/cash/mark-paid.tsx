/** Records cash that came with no remittance sheet, and takes back a payment that was recorded by mistake. */

import { callApi } from '@haat/shared-contracts/browser/http';
import { deletePayment, markPaid } from '@haat/shared-contracts/cash/calls';
import type { OrderCash, Payment } from '@haat/shared-contracts/cash/cash';
import { markPaidSchema, type MarkPaidInput } from '@haat/shared-contracts/cash/inputs';
import { formatRupees } from '@haat/shared-contracts/money';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from '../confirm-button';
import styles from '../couriers/couriers.module.css';
import { useOrderChange } from '../orders/change-order';
import type { Change } from '../use-change';

function useMarkPaid(): Change<MarkPaidInput, unknown> {
  return useOrderChange('Unable to record the payment', (body: MarkPaidInput) => callApi(markPaid, { body }));
}

function RemovePayment({ payment, reference }: { payment: Payment; reference: string }): ReactNode {
  const remove = useOrderChange('Unable to remove the payment', () =>
    callApi(deletePayment, { params: { paymentId: payment._id }, basedOn: payment }),
  );
  const action = `Remove ${formatRupees(payment.amount)}`;
  return (
    <ConfirmButton
      aria-label={`${action} from order ${reference}`}
      busy={remove.isPending}
      dialog={{
        title: `${action} from order ${reference}?`,
        text: 'Do this only for a payment that was recorded by mistake.',
        confirmLabel: 'Remove',
      }}
      onConfirm={() => remove.mutate()}
    >
      {action}
    </ConfirmButton>
  );
}

export function PaymentActions({ order: { _id, due, paid, payments } }: { order: OrderCash }): ReactNode {
  const pay = useMarkPaid();
  const reference = orderReference(_id);
  return (
    <div className={styles.actions}>
      {paid < due && (
        <BusyButton
          variant="outline-secondary"
          aria-label={`Mark as Paid, order ${reference}`}
          busy={pay.isPending}
          onClick={() => pay.mutate({ order: _id })}
        >
          Mark as Paid
        </BusyButton>
      )}
      {payments.map((payment) => (
        <RemovePayment key={payment._id} payment={payment} reference={reference} />
      ))}
    </div>
  );
}

export function EarlierOrders(): ReactNode {
  const [asked, setAsked] = useState({ open: false, deliveredUpTo: '' });
  const close = (): void => setAsked({ ...asked, open: false });
  const pay = useMarkPaid();
  const day = new Date(asked.deliveredUpTo).toLocaleDateString(undefined, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  return (
    <details className={`${styles.fold} mt-2`}>
      <summary>Mark Earlier Orders as Paid</summary>
      <p className={styles.advice}>For orders that were paid for before you began to upload remittances.</p>
      <Form
        draft={false}
        schema={markPaidSchema}
        initialValues={{ deliveredUpTo: '' }}
        onSubmit={({ deliveredUpTo = '' }) => Promise.resolve(setAsked({ open: true, deliveredUpTo }))}
      >
        <TextField name="deliveredUpTo" label="Delivered Up To" type="date" className="d-inline-block" />
        <div>
          <SubmitButton variant="outline-secondary">Mark Them as Paid</SubmitButton>
        </div>
      </Form>
      <ConfirmDialog
        open={asked.open}
        title={`Mark every owed order delivered up to ${day} as paid?`}
        text="This can be undone only one order at a time."
        tone="primary"
        confirmLabel="Mark as Paid"
        onCancel={close}
        onConfirm={() => {
          close();
          pay.mutate({ deliveredUpTo: asked.deliveredUpTo });
        }}
      />
    </details>
  );
}
