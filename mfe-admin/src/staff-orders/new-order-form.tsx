import { callApi, CallError } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { useNavigate } from '@haat/shared-contracts/browser/router';
import type { Buyer } from '@haat/shared-contracts/buyers/buyer';
import type { OrderConflict } from '@haat/shared-contracts/carts/cart';
import { guestAddressSchema } from '@haat/shared-contracts/guests/inputs';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import { quoteOrder } from '@haat/shared-contracts/pricing/calls';
import { enterOrder } from '@haat/shared-contracts/staff-orders/calls';
import {
  ORDER_SOURCES,
  staffOrderSchema,
  type StaffOrderInput,
} from '@haat/shared-contracts/staff-orders/inputs';
import { mobileKeyOf, pinCodeOf } from '@haat/shared-contracts/text/digits';
import { BLANK_ADDRESS, ShortAddressFields } from '@haat/shared-ui/addresses/short-address-fields';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import { useRef, useState, type ReactNode } from 'react';
import { useOrderChange } from '../orders/change-order';
import { LinesField } from './lines-field';
import { QuotedAmounts, type ShownTotal } from './quoted-amounts';
import styles from './staff-orders.module.css';
import { readLines, typedLinesSchema, type TypedLine } from './typed-lines';

const BLANK = {
  ...BLANK_ADDRESS,
  products: [] as TypedLine[],
  email: '',
  gstin: '',
  businessName: '',
  coupon: '',
  source: 'Phone',
};

const schema = guestAddressSchema
  .concat(staffOrderSchema.pick(['email', 'gstin', 'businessName', 'coupon', 'source']))
  .shape({ products: typedLinesSchema });

const SOURCES = ORDER_SOURCES.map((name) => ({ _id: name, name }));

function Totals({ total }: { total: ShownTotal }): ReactNode {
  const { values, touched } = useFormikContext<typeof BLANK>();
  const products = readLines(values.products);
  const asked = {
    coupon: values.coupon,
    pinCode: pinCodeOf(values.pinCode),
    mobile: mobileKeyOf(values.mobile),
  };
  const quote = useQuery({
    queryKey: ['orders', 'mfe-admin', 'quote', products, asked],
    queryFn: async ({ signal }) =>
      products ? (await callApi(quoteOrder, { body: { products, ...asked }, signal })).data : null,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const refused = touched.coupon && quote.data?.refusedCoupon;
  return (
    <>
      {refused && <p className="alert alert-warning">{refused.message}</p>}
      <QuotedAmounts quote={quote} total={total} />
    </>
  );
}

/** With `buyer`, it starts from their latest address. */
export function NewOrderForm({ buyer }: { buyer: Buyer | null }): ReactNode {
  const navigate = useNavigate();
  const total = useRef<number>(undefined);
  // The quote ignores the account's earlier orders, so the server may refuse its offer and answer with another total.
  // The next press sends that total.
  const [corrected, setCorrected] = useState<{ shown: number | undefined; actual: number }>();
  const place = useOrderChange('Unable to place the order', (body: StaffOrderInput) =>
    callApi(enterOrder, { body }).catch((error: unknown) => {
      const conflict = error instanceof CallError ? (error.data as OrderConflict | null) : null;
      if (conflict?.reason === 'price-changed')
        setCorrected({ shown: total.current, actual: conflict.grandTotal });
      throw error;
    }),
  );
  return (
    <Form
      className={styles.layout}
      schema={schema}
      initialValues={{ ...BLANK, ...buyer?.address, name: buyer?.address?.name || (buyer?.name ?? '') }}
      draftKey={buyer?._id}
      onSubmit={async ({ products, email, gstin, businessName, coupon, source, ...address }) => {
        const reply = await place.mutateAsync({
          ...{ address, email, gstin, businessName, coupon, source },
          products: readLines(products) ?? [],
          buyerId: buyer?._id,
          paymentType: 'COD',
          grandTotal: corrected?.shown === total.current ? corrected?.actual : total.current,
        });
        if (reply) void navigate(manageOrderPath(reply.data._id));
      }}
    >
      {({ values }) => (
        <>
          <div className={styles.column}>
            <Panel title="Items">
              <LinesField />
            </Panel>
            <Panel title="Buyer">
              <ShortAddressFields autofill={false} />
              {!buyer?.hasAccount && (
                <TextField name="email" label="Email (optional)" type="email" autoComplete="off" />
              )}
              <TextField
                name="gstin"
                label="GSTIN (optional)"
                autoComplete="off"
                autoCapitalize="characters"
              />
              {values.gstin && <TextField name="businessName" label="Business Name" autoComplete="off" />}
            </Panel>
          </div>
          <Panel title="Summary">
            <SelectField name="source" label="Taken By" placeholder="Choose" options={SOURCES} />
            <TextField
              name="coupon"
              label="Offer Code (optional)"
              autoComplete="off"
              autoCapitalize="characters"
            />
            <Totals total={total} />
            <SubmitButton className="w-100">Place Order</SubmitButton>
          </Panel>
        </>
      )}
    </Form>
  );
}
