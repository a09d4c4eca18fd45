import type { Address } from '@haat/shared-contracts/addresses/address';
import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { contentsOf } from '../cart/cart';
import { BlockingProblem, OrderNotices } from './order-notices';
import { useDeliberatePress } from './use-deliberate-press';
import { useChanged, type Ordering } from './use-ordering';

interface OrderButtonProps {
  ordering: Ordering;
  /** Null when there is none, and undefined when it did not load. */
  address: Address | null | undefined;
}

/** Place Order, under everything that the buyer should know before pressing it. */
export function OrderButton({ ordering, address }: OrderButtonProps): ReactNode {
  const { order, lines, shown, unconfirmed, mustConfirm } = ordering;
  const [pressedWithoutAddress, setPressedWithoutAddress] = useState(false);
  const addressChanged = useChanged(address ? JSON.stringify(address) : undefined);
  const changedAddress = address && addressChanged ? address : undefined;
  const badAddress = address && !unconfirmed && addressProblems(address).length > 0 ? address : undefined;

  const press = useDeliberatePress(JSON.stringify([address, contentsOf(lines), shown?.grandTotal]), () => {
    if (address) return shown && order.mutate({ ...shown, address });
    setPressedWithoutAddress(true);
    bus.send('notice:show', {
      kind: 'error',
      text: 'Please add a shipping address before placing an order.',
    });
  });

  return (
    <>
      <OrderNotices {...{ ordering, changedAddress, badAddress }} />
      {!address && pressedWithoutAddress && (
        <BlockingProblem
          reason="The order has nowhere to go."
          to={PATHS.addAddress}
          action="Enter an address"
        />
      )}
      <BusyButton
        {...press}
        busy={order.isPending}
        disabled={press.disabled || !shown || badAddress !== undefined || address === undefined}
      >
        {mustConfirm || changedAddress ? 'Confirm and Place Order' : 'Place Order'}
      </BusyButton>
    </>
  );
}
