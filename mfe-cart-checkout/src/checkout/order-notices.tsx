import type { Address } from '@haat/shared-contracts/addresses/address';
import { Link } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import { changedLines, LineChanges } from '../cart/line-changes';
import { QuoteFailure } from '../summary/amounts';
import { isCancelledOrRejected } from './order-attempt';
import { ClosedOrderWarning, OrderRefusal } from './order-refusal';
import { BACK_TO_CHECKOUT } from './shipping-panel';
import { UnconfirmedOrder } from './unconfirmed-order';
import type { Ordering } from './use-ordering';

function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="alert alert-warning m-0" role="alert">
      {children}
    </p>
  );
}

export function BlockingProblem({
  reason,
  to,
  action,
}: {
  reason: string;
  to: string;
  action: string;
}): ReactNode {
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

interface OrderNoticesProps {
  ordering: Ordering;
  /** The order's address, if it was changed elsewhere. */
  changedAddress?: Address;
  /** The order's address, if no courier could use it. */
  badAddress?: Address;
  /** The page shows the last refusal in its own way. */
  hideRefusal?: boolean;
}

/** Everything that the buyer should know before pressing Place Order. */
export function OrderNotices({
  ordering,
  changedAddress,
  badAddress,
  hideRefusal,
}: OrderNoticesProps): ReactNode {
  const { order, lines, quoted, unconfirmed, itemsChanged } = ordering;
  const repliedOrder = order.data?.data;
  return (
    <>
      {unconfirmed && !order.isPending && <UnconfirmedOrder className="m-0" />}
      {order.error && !hideRefusal && <OrderRefusal error={order.error} unconfirmed={unconfirmed} />}
      {repliedOrder && isCancelledOrRejected(repliedOrder) && <ClosedOrderWarning order={repliedOrder} />}
      {quoted.status === 'failed' && <QuoteFailure query={quoted.query} />}
      {changedAddress && <AddressChange address={changedAddress} />}
      {itemsChanged && <Warning>The items in your cart have changed. Please check them.</Warning>}
      <LineChanges lines={changedLines(lines)} className="m-0">
        Confirm to order at the new total.
      </LineChanges>
      {lines.some((line) => line.problem) && (
        <BlockingProblem
          reason="The marked items cannot be ordered."
          to={PATHS.cart}
          action="Change your cart"
        />
      )}
      {badAddress && (
        <BlockingProblem
          reason="A courier could not use your address."
          to={editAddressPath(badAddress._id)}
          action="Correct it"
        />
      )}
    </>
  );
}
