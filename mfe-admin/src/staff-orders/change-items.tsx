import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { Order } from '@haat/shared-contracts/orders/order';
import { changeOrderLines, quoteOrderLines } from '@haat/shared-contracts/staff-orders/calls';
import { whyLinesAreFixed } from '@haat/shared-contracts/staff-orders/changeable';
import type { OrderLinesInput } from '@haat/shared-contracts/staff-orders/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import type { OrderDetails } from '@haat/shared-ui/orders/get-order';
import { useFormikContext } from 'formik';
import { useRef, useState, type ReactNode } from 'react';
import { object } from 'yup';
import { useOrderChange } from '../orders/change-order';
import type { Edit } from '../use-change';
import { useMay } from '../use-may';
import { LinesField } from './lines-field';
import { QuotedAmounts, type ShownTotal } from './quoted-amounts';
import { readLines, typedLinesSchema, type TypedLine } from './typed-lines';

const schema = object({ products: typedLinesSchema });

function NewAmounts({ order, total }: { order: Order; total: ShownTotal }): ReactNode {
  const products = readLines(useFormikContext<{ products: TypedLine[] }>().values.products);
  const quote = useQuery({
    queryKey: ['orders', 'mfe-admin', 'lines-quote', order._id, products],
    async queryFn({ signal }) {
      if (!products) return null;
      const input = { params: { orderId: order._id }, body: { products }, basedOn: undefined, signal };
      return (await callApi(quoteOrderLines, input))?.data ?? null;
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <div className="mt-3">
      <QuotedAmounts quote={quote} total={total} />
      {quote.data?.offerLapsed && (
        <p className="alert alert-warning">
          These items fall short of the order&apos;s offer, so it no longer applies.
        </p>
      )}
    </div>
  );
}

function ItemsForm({ order, onDone }: { order: Order; onDone: () => void }): ReactNode {
  const total = useRef<number>(undefined);
  const change = useOrderChange('Unable to change the items', (edit: Edit<OrderLinesInput>) =>
    callApi(changeOrderLines, { params: { orderId: order._id }, ...edit }),
  );
  const lines = order.products.map(({ _id, variant, title, options, imageUrl, price, count }): TypedLine => ({
    ...{ product: _id, variant, imageUrl, price },
    name: lineName(title, options),
    count: String(count),
  }));
  return (
    <Form
      className="mt-2 w-100"
      schema={schema}
      initialValues={{ products: lines }}
      basedOn={{ products: order.products.map(({ variant, count }) => ({ variant, count })) }}
      onSubmit={({ products }, _, basedOn) => {
        const body = { products: readLines(products) ?? [], grandTotal: total.current };
        return change.mutateAsync({ body, basedOn }).then(onDone);
      }}
    >
      <LinesField />
      <NewAmounts order={order} total={total} />
      {order.trackingNumber && (
        <p className="alert alert-warning">This parcel is booked. Give the courier the new amount too.</p>
      )}
      <SubmitButton className="w-100">Save Items and Tell the Buyer</SubmitButton>
    </Form>
  );
}

/** A button, and under it the form, for as long as the order's lines can change. */
export function ChangeItems({ details: { order, events } }: { details: OrderDetails }): ReactNode {
  const [open, setOpen] = useState(false);
  const may = useMay();
  const history = events.flatMap(({ status }) => status ?? []);
  if (!may(changeOrderLines) || whyLinesAreFixed(order, history)) return null;
  return (
    <>
      <button
        type="button"
        className="btn btn-outline-secondary"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {open ? 'Close' : 'Change Items'}
      </button>
      {open && <ItemsForm order={order} onDone={() => setOpen(false)} />}
    </>
  );
}
