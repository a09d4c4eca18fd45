import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { useNavigate } from '@haat/shared-contracts/browser/router';
import { guestAddressSchema } from '@haat/shared-contracts/guests/inputs';
import { manageOrderPath, PATHS } from '@haat/shared-contracts/paths';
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
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import { useRef, type ReactNode } from 'react';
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

export default function NewOrderPage(): ReactNode {
  const navigate = useNavigate();
  const total = useRef<number>(undefined);
  const place = useOrderChange('Unable to place the order', (body: StaffOrderInput) =>
    callApi(enterOrder, { body }),
  );
  return (
    <Page
      title="New Order"
      description="For an order that you took by phone or on WhatsApp."
      back={{ to: PATHS.manageOrders, label: 'Back to Manage Orders' }}
      width="medium"
    >
      <Form
        className={styles.layout}
        schema={schema}
        initialValues={BLANK}
        onSubmit={async ({ products, email, gstin, businessName, coupon, source, ...address }) => {
          const reply = await place.mutateAsync({
            ...{ address, email, gstin, businessName, coupon, source },
            products: readLines(products) ?? [],
            paymentType: 'COD',
            grandTotal: total.current,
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
                <TextField name="email" label="Email (optional)" type="email" autoComplete="off" />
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
    </Page>
  );
}
