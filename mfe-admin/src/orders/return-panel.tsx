import { wholeNumber } from '@haat/shared-contracts/api/input-fields';
import { callApi } from '@haat/shared-contracts/browser/http';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { recordReturn } from '@haat/shared-contracts/orders/calls';
import { refundNote, type ReturnInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { returnedCounts, type OrderDetails } from '@haat/shared-ui/orders/get-order';
import type { ReactNode } from 'react';
import { boolean, object, ValidationError } from 'yup';
import { TickField } from '../returns/tick-field';
import type { Edit } from '../use-change';
import { useOrderChange } from './change-order';
import { FormPanel } from './form-panel';

interface Returnable {
  variant: string;
  /** Its field in the form. */
  field: string;
  name: string;
  left: number;
}

function ReturnForm({
  order,
  lines,
  returnedPieces,
  onDone,
}: {
  order: Order;
  lines: Returnable[];
  returnedPieces: number;
  onDone: () => void;
}): ReactNode {
  const change = useOrderChange('Unable to record the return', (edit: Edit<ReturnInput>) =>
    callApi(recordReturn, { params: { orderId: order._id }, ...edit }),
  );
  const counts = Object.fromEntries(lines.map(({ field, left }) => [field, wholeNumber('Count', 0, left)]));
  const chosen = (values: Record<string, unknown>): { variant: string; count: number }[] =>
    lines.flatMap(({ variant, field }) => (values[field] ? [{ variant, count: Number(values[field]) }] : []));
  const schema = object({ ...counts, restock: boolean().required(), refundPaid: boolean(), refundNote }).test(
    (values) =>
      chosen(values).length > 0 || new ValidationError('Enter how many came back', values, lines[0]?.field),
  );
  return (
    <Form
      schema={schema}
      initialValues={{
        ...Object.fromEntries(lines.map(({ field }) => [field, ''])),
        restock: true,
        refundPaid: false,
        refundNote: '',
      }}
      basedOn={{ returnedPieces }}
      onSubmit={async (values, _, basedOn) => {
        const { restock, refundPaid } = values;
        const body = { lines: chosen(values), restock, refundPaid, refundNote: values.refundNote };
        await change.mutateAsync({ body, basedOn });
        onDone();
      }}
    >
      {lines.map(({ field, name, left }) => (
        <TextField
          key={field}
          name={field}
          label={name}
          hint={`How many came back, up to ${left}.`}
          inputMode="numeric"
          autoComplete="off"
          className="text-break"
        />
      ))}
      <TickField name="restock" label="Put these back in stock" />
      <TickField name="refundPaid" label="The refund has been paid" />
      <TextField
        name="refundNote"
        label="Refund Note"
        rows={2}
        hint="How it was paid back. Only staff see this."
      />
      <SubmitButton className="w-100 mt-1">Save Return</SubmitButton>
    </Form>
  );
}

export function ReturnPanel({ details: { order, events } }: { details: OrderDetails }): ReactNode {
  if (order.orderStatus !== 'Delivered') return null;
  const returned = returnedCounts(events);
  const lines = order.products
    .map(({ variant, title, options, count }, position) => ({
      variant,
      field: `line${position}`,
      name: lineName(title, options),
      left: count - (returned.get(variant) ?? 0),
    }))
    .filter(({ left }) => left > 0);
  return (
    <FormPanel
      title="Returns"
      openLabel={lines.length > 0 ? 'Record a Return' : undefined}
      form={(close) => (
        <ReturnForm
          order={order}
          lines={lines}
          returnedPieces={[...returned.values()].reduce((sum, count) => sum + count, 0)}
          onDone={close}
        />
      )}
    >
      <p className="text-body-secondary mb-0">
        {lines.length > 0
          ? 'A return cannot be undone. The order stays Delivered.'
          : 'Everything has been returned.'}
      </p>
    </FormPanel>
  );
}
