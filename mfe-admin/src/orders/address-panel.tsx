import { shortAddressSchema } from '@haat/shared-contracts/addresses/inputs';
import { callApi } from '@haat/shared-contracts/browser/http';
import { correctOrderAddress } from '@haat/shared-contracts/orders/calls';
import { isAddressFixed } from '@haat/shared-contracts/orders/order-status';
import { StateField } from '@haat/shared-ui/addresses/state-field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import type { OrderDetails } from '@haat/shared-ui/orders/get-order';
import type { ReactNode } from 'react';
import type { InferType } from 'yup';
import type { Edit } from '../use-change';
import { useMay } from '../use-may';
import { useOrderChange } from './change-order';
import { FormPanel } from './form-panel';
import styles from './orders.module.css';

type AddressInput = InferType<typeof shortAddressSchema>;

export function AddressPanel({ details: { order, events } }: { details: OrderDetails }): ReactNode {
  const change = useOrderChange('Unable to correct the address', (edit: Edit<AddressInput>) =>
    callApi(correctOrderAddress, { params: { orderId: order._id }, ...edit }),
  );
  const may = useMay();
  const fixed = isAddressFixed(events.flatMap(({ status }) => status ?? []));
  const form = (close: () => void): ReactNode => (
    <Form
      schema={shortAddressSchema}
      initialValues={order.shippingAddress}
      basedOn={{ shippingAddress: order.shippingAddress }}
      onSubmit={(body, _, basedOn) => change.mutateAsync({ body, basedOn }).then(close)}
    >
      <TextField name="name" label="Recipient's Name (optional)" autoComplete="off" />
      <TextField name="mobile" label="Mobile" type="tel" autoComplete="off" />
      <TextField name="flat" label="Flat" autoComplete="off" />
      <TextField name="street" label="Street" autoComplete="off" />
      <TextField name="landmark" label="Landmark" autoComplete="off" />
      <div className={styles.pair}>
        <TextField name="city" label="City" autoComplete="off" />
        <StateField />
        <TextField name="country" label="Country" autoComplete="off" />
        <TextField name="pinCode" label="Pin Code" inputMode="numeric" autoComplete="off" />
      </div>
      <SubmitButton className="w-100">Save Address</SubmitButton>
    </Form>
  );
  return (
    <FormPanel
      title="Shipping Address"
      openLabel={fixed || !may(correctOrderAddress) ? undefined : 'Correct'}
      form={form}
    >
      <AddressLines address={order.shippingAddress} />
    </FormPanel>
  );
}
