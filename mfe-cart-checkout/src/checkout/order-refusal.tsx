import { reasonOf, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { orderPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';

export function reasonForFailure(error: unknown): string {
  const fields = staleChangesOf(error)?.map(({ field }) => field);
  if (!fields) return reasonOf(error);
  if (fields.includes('lastOrderId')) return 'You have placed another order since this page was opened.';
  return `Your ${fields.includes('cartLines') ? 'cart' : 'address'} was changed somewhere else.`;
}

/** Stays beside the button until the next press. While an order is `unconfirmed`, it may have been placed. */
export function OrderRefusal({ error, unconfirmed }: { error: Error; unconfirmed: boolean }): ReactNode {
  return (
    <p className="alert alert-danger m-0" role="alert">
      {!unconfirmed && <strong className="d-block">This order was not placed.</strong>}
      {reasonForFailure(error)}
    </p>
  );
}

/** A retry returned the first attempt's order, which has since been cancelled or rejected. */
export function ClosedOrderWarning({ order }: { order: Order }): ReactNode {
  return (
    <p className="alert alert-warning m-0" role="alert">
      <strong className="d-block">No new order was placed.</strong>
      Your earlier try became{' '}
      <Link to={orderPath(order._id)} className="alert-link">
        order {orderReference(order._id)}
      </Link>
      , which was then {order.orderStatus.toLowerCase()}. To order these items, press the button again.
    </p>
  );
}
