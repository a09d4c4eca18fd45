import type { Address } from '@haat/shared-contracts/addresses/address';
import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { Link } from '@haat/shared-contracts/browser/router';
import { totalsOf } from '@haat/shared-contracts/money';
import { editAddressPath, PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { contentsOf, type Cart } from '../cart/cart';
import { changedLines, LineChanges } from '../cart/line-changes';
import { checkLines } from '../cart/line-problems';
import { openAttempt, isCancelledOrRejected } from './order-attempt';
import { ClosedOrderWarning, OrderRefusal } from './order-refusal';
import { BACK_TO_CHECKOUT } from './shipping-panel';
import { UnconfirmedOrder } from './unconfirmed-order';
import { useDeliberatePress } from './use-deliberate-press';
import { usePlaceOrder } from './use-place-order';

function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="alert alert-warning m-0" role="alert">
      {children}
    </p>
  );
}

function BlockingProblem({ reason, to, action }: { reason: string; to: string; action: string }): ReactNode {
  return (
    <Warning>
      {reason}{' '}
      <Link to={to} state={BACK_TO_CHECKOUT} className="alert-link">
        {action}
      </Link>{' '}
      to go on.
    </Warning>
  );
}

function AddressChange({ address }: { address: Address }): ReactNode {
  const { flat, street, city, pinCode } = address;
  return (
    <Warning>
      <strong className="d-block">Your address has changed.</strong>
      This order now goes to {[flat, street, `${city} ${pinCode}`].join(', ')}.
    </Warning>
  );
}

/** Whether the value differs from the first that was known. */
function useChanged(value: string | undefined): boolean {
  const [first, setFirst] = useState(value);
  if (first === undefined && value !== undefined) setFirst(value);
  return first !== undefined && first !== value;
}

interface OrderButtonProps {
  buyerId: string;
  cart: Cart;
  /** Null when there is none, and undefined when it did not load. */
  address: Address | null | undefined;
}

/** Place Order, under everything that the buyer should know before pressing it. */
export function OrderButton({ buyerId, cart, address }: OrderButtonProps): ReactNode {
  const [openedAt] = useState(Date.now);
  const [pressedWithoutAddress, setPressedWithoutAddress] = useState(false);
  const order = usePlaceOrder(buyerId, openedAt);
  const lines = checkLines(cart);
  const changes = changedLines(lines);
  const addressChanged = useChanged(address ? JSON.stringify(address) : undefined);
  const itemsChanged = useChanged(contentsOf(lines));
  const unconfirmed = openAttempt(cart, openedAt) !== null;
  const badLines = lines.some((line) => line.problem);
  const badAddress = !!address && !unconfirmed && addressProblems(address).length > 0;
  const repliedOrder = order.data?.data;

  const press = useDeliberatePress(JSON.stringify([address, contentsOf(lines), totalsOf(lines)]), () => {
    if (address) return order.mutate({ lines: cart.lines, address });
    setPressedWithoutAddress(true);
    bus.send('notice:show', {
      kind: 'error',
      text: 'Please add a shipping address before placing an order.',
    });
  });

  return (
    <>
      {unconfirmed && !order.isPending && <UnconfirmedOrder className="m-0" />}
      {order.error && <OrderRefusal error={order.error} unconfirmed={unconfirmed} />}
      {repliedOrder && isCancelledOrRejected(repliedOrder) && <ClosedOrderWarning order={repliedOrder} />}
      {address && addressChanged && <AddressChange address={address} />}
      {itemsChanged && <Warning>The items in your cart have changed. Please check them.</Warning>}
      <LineChanges lines={changes} className="m-0">
        Confirm to order at the new total.
      </LineChanges>
      {badLines && (
        <BlockingProblem
          reason="The marked items cannot be ordered."
          to={PATHS.cart}
          action="Change your cart"
        />
      )}
      {badAddress && (
        <BlockingProblem
          reason="A courier could not use your address."
          to={editAddressPath(address._id)}
          action="Correct it"
        />
      )}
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
        disabled={press.disabled || badLines || badAddress || address === undefined}
      >
        {changes.length > 0 || itemsChanged || (address && addressChanged)
          ? 'Confirm and Place Order'
          : 'Place Order'}
      </BusyButton>
    </>
  );
}
