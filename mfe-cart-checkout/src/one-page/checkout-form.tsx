import type { Address } from '@haat/shared-contracts/addresses/address';
import { readMobile, readPinCode } from '@haat/shared-contracts/addresses/address-rules';
import { reasonOf } from '@haat/shared-contracts/browser/http';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { Form } from '@haat/shared-ui/forms/form';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext, type FormikHelpers } from 'formik';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { Cart } from '../cart/cart';
import { GUEST } from '../cart/cart-store';
import { ItemsPanel } from '../checkout/items-panel';
import { codeRefusalOf } from '../checkout/order-refusal';
import { PaymentPanel } from '../checkout/payment-panel';
import { useOrdering } from '../checkout/use-ordering';
import { OffersPanel } from '../offers/offers-panel';
import type { Destination, Quoted } from '../offers/use-quote';
import { Amounts } from '../summary/amounts';
import { AddressPanel } from './address-panel';
import { BusinessFields } from './business-fields';
import {
  savedAddressSchema,
  saveTyped,
  startingValues,
  typedAddressSchema,
  type CheckoutValues,
} from './checkout-values';
import styles from './one-page.module.css';
import { OneTimeCodeField } from './one-time-code-field';
import { OrderBar } from './order-bar';
import { useAddressChoice, type AddressChoice } from './use-address-choice';
import { useCodeSending, type CodeSending } from './use-code-sending';

interface CheckoutFormProps {
  owner: string;
  cart: Cart;
  quoted: Quoted;
  addresses: Address[];
  synced: boolean;
  onDestination: (destination: Destination | undefined) => void;
}

type FollowProps = Pick<CheckoutFormProps, 'owner' | 'onDestination'> & { choice: AddressChoice };

/** Keeps the draft, and has the order quoted again for each whole PIN code and mobile number. */
function FollowTyping({ owner, choice, onDestination }: FollowProps): null {
  const { values } = useFormikContext<CheckoutValues>();
  useEffect(() => saveTyped(owner, values), [owner, values]);

  const address = choice.chosen ?? values;
  const [pinCode, mobile] = [readPinCode(address.pinCode) ?? '', readMobile(address.mobile) ?? ''];
  const isAssumed = choice.isDefault || (choice.options.length === 0 && !pinCode && !mobile);
  useLayoutEffect(
    () => onDestination(isAssumed ? undefined : { pinCode, mobile }),
    [onDestination, isAssumed, pinCode, mobile],
  );
  return null;
}

/** A code is for one mobile number, so its field goes when the number changes. */
function CodeIfAsked({ sending, choice }: { sending: CodeSending; choice: AddressChoice }): ReactNode {
  const { values } = useFormikContext<CheckoutValues>();
  const mobile = readMobile((choice.chosen ?? values).mobile);
  return mobile && mobile === sending.variables && <OneTimeCodeField sending={sending} mobile={mobile} />;
}

export function CheckoutForm({
  owner,
  cart,
  quoted,
  addresses,
  synced,
  onDestination,
}: CheckoutFormProps): ReactNode {
  const isGuest = owner === GUEST;
  const [initialValues] = useState(() => startingValues(owner));
  const ordering = useOrdering(owner, cart, quoted, synced);
  const choice = useAddressChoice(addresses);
  const sending = useCodeSending();

  async function submit(input: object, { setFieldError }: FormikHelpers<CheckoutValues>): Promise<void> {
    const { email, gstin, businessName, code, ...typed } = input as CheckoutValues;
    const { shown, order } = ordering;
    if (!shown) return;
    if (!code && sending.variables && sending.variables === readMobile((choice.chosen ?? typed).mobile))
      return setFieldError('code', 'Enter the code that was sent to your mobile');

    const address = choice.chosen ?? (isGuest ? typed : await choice.save(typed));
    if (!address) return;
    const details = { gstin, businessName, code };
    await order.mutateAsync({ ...shown, address, details, email }).catch((error: unknown) => {
      const refusal = codeRefusalOf(error);
      if (refusal?.problem === 'needed') sending.mutate(refusal.mobile);
      if (refusal?.problem === 'wrong') setFieldError('code', reasonOf(error));
    });
  }

  return (
    <Form
      schema={choice.chosen ? savedAddressSchema : typedAddressSchema}
      initialValues={initialValues}
      draft={false}
      onSubmit={submit}
      className={styles.page}
    >
      <FollowTyping {...{ owner, choice, onDestination }} />
      <div className={styles.steps}>
        <AddressPanel choice={choice} isGuest={isGuest} />
        <OffersPanel owner={owner} coupon={cart.coupon} quoted={quoted} />
        <ItemsPanel lines={ordering.lines} />
        <PaymentPanel>{shopFacts().store.collectsTax && <BusinessFields />}</PaymentPanel>
      </div>
      <div className={styles.side}>
        <Panel title="Summary">
          <Amounts lines={ordering.lines} quoted={quoted} />
        </Panel>
        <OrderBar ordering={ordering} choice={choice}>
          <CodeIfAsked sending={sending} choice={choice} />
        </OrderBar>
      </div>
    </Form>
  );
}
