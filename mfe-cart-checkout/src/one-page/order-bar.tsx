import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { contentsOf } from '../cart/cart';
import { OrderNotices } from '../checkout/order-notices';
import { codeRefusalOf } from '../checkout/order-refusal';
import { useDeliberatePress } from '../checkout/use-deliberate-press';
import type { Ordering } from '../checkout/use-ordering';
import { GrandTotal } from '../summary/amounts';
import styles from './one-page.module.css';
import type { AddressChoice } from './use-address-choice';

interface OrderBarProps {
  ordering: Ordering;
  choice: AddressChoice;
  /** The field for a one-time code, once one is needed. */
  children: ReactNode;
}

/** The total and Place Order, which stay on screen. */
export function OrderBar({ ordering, choice: { chosen, hasChanged }, children }: OrderBarProps): ReactNode {
  const { order, lines, quoted, shown, unconfirmed, mustConfirm } = ordering;
  const { isSubmitting } = useFormikContext();
  const badAddress = chosen && !unconfirmed && addressProblems(chosen).length > 0 ? chosen : undefined;
  const refusedCoupon = quoted.quote?.refusedCoupon;
  // The button is not a submit button, so that Enter in a field never places the order.
  const press = useDeliberatePress(JSON.stringify([chosen, contentsOf(lines), shown?.grandTotal]), (button) =>
    button.form?.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true })),
  );

  return (
    <section className={styles.bar} aria-label="Place Order">
      <div className={styles.notices}>
        <OrderNotices
          {...{ ordering, badAddress }}
          changedAddress={hasChanged ? chosen : undefined}
          hideRefusal={codeRefusalOf(order.error) !== undefined}
        />
        {children}
      </div>
      <div className={styles.pay}>
        <p>
          <strong>
            <GrandTotal lines={lines} quoted={quoted} />
          </strong>
          {refusedCoupon ? `without ${refusedCoupon.code}` : 'to pay on delivery'}
        </p>
        <BusyButton
          {...press}
          busy={isSubmitting}
          disabled={press.disabled || !shown || badAddress !== undefined}
        >
          {mustConfirm || hasChanged ? 'Confirm and Place Order' : 'Place Order'}
        </BusyButton>
      </div>
    </section>
  );
}
