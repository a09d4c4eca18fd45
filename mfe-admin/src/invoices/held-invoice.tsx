import { STATES } from '@haat/shared-contracts/addresses/states';
import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { issueInvoice } from '@haat/shared-contracts/invoices/calls';
import type { PendingInvoice } from '@haat/shared-contracts/invoices/documents';
import type { Settlement } from '@haat/shared-contracts/invoices/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { hsnCode } from '@haat/shared-contracts/tax/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useOrderPapers } from '@haat/shared-ui/orders/order-documents';
import type { ReactNode } from 'react';
import { object, type AnyObjectSchema } from 'yup';
import { useChange } from '../use-change';
import { useMay } from '../use-may';
import styles from './invoices.module.css';
import { NumbersToConfirm } from './numbers-to-confirm';

const PLACES = STATES.map(({ code, name }) => ({ _id: code, name: `${name} (${code})` }));

/** The form has a field only for what the invoice lacks. */
function formFor({ unknownState, linesWithoutHsn }: PendingInvoice): {
  schema: AnyObjectSchema;
  initialValues: Record<string, string>;
} {
  const place = trimmedText('Place of Supply');
  const hsns = linesWithoutHsn.map(({ position, suggestedHsn }) => [`hsn${position}`, suggestedHsn] as const);
  return {
    schema: object({
      stateCode: unknownState === null ? place : place.required('Place of Supply is required'),
      ...Object.fromEntries(hsns.map(([name]) => [name, hsnCode.required('HSN is required')])),
    }),
    initialValues: { stateCode: '', ...Object.fromEntries(hsns) },
  };
}

function SettleForm({ order, pending }: { order: Order; pending: PendingInvoice }): ReactNode {
  const { unknownState, linesWithoutHsn } = pending;
  const settle = useChange({
    send: (change: { body: Settlement; basedOn: BasedOn }) =>
      callApi(issueInvoice, { params: { orderId: pending._id }, ...change }),
    topics: ['orders', 'documents'],
    failureNotice: 'Unable to issue the invoice',
  });
  const submit = (values: Record<string, string>): Promise<unknown> =>
    settle.mutateAsync({
      body: {
        stateCode: values.stateCode ?? '',
        hsns: linesWithoutHsn.map(({ position }) => ({ position, hsn: values[`hsn${position}`] ?? '' })),
      },
      basedOn: { invoice: null, orderStatus: order.orderStatus, unknownState },
    });

  return (
    <Form {...formFor(pending)} onSubmit={submit} className={styles.typed}>
      {unknownState !== null && (
        <SelectField
          name="stateCode"
          label="Place of Supply"
          placeholder="Choose a state"
          options={PLACES}
          hint={`The buyer wrote “${unknownState}”.`}
        />
      )}
      {linesWithoutHsn.map(({ position, title, suggestedHsn }) => (
        <TextField
          key={position}
          name={`hsn${position}`}
          label={`HSN of ${title}`}
          inputMode="numeric"
          hint={
            suggestedHsn
              ? `The product has ${suggestedHsn} today.`
              : 'Give the product one too, for later orders.'
          }
        />
      ))}
      <SubmitButton className="mt-2">Issue Invoice</SubmitButton>
    </Form>
  );
}

/** Shown only if a dispatched order lacks its invoice, or a credit note waits for its number. */
export function HeldInvoice({ order }: { order: Order }): ReactNode {
  const may = useMay();
  const papers = useOrderPapers(order).data;
  const pending = papers?.pending;
  if (pending?.awaitsNumber || papers?.creditNoteWaits) return <NumbersToConfirm />;
  if (!pending || !may(issueInvoice)) return null;
  return (
    <Panel title="Invoice on Hold">
      <p className={styles.advice}>
        The order has moved on, but its invoice waits for you. It will carry today’s date, and cannot be
        changed afterwards.
      </p>
      <SettleForm key={JSON.stringify(pending)} order={order} pending={pending} />
    </Panel>
  );
}
