import { CallError, reasonOf, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import type { CodeRefusal } from '@haat/shared-contracts/guests/one-time-code';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { orderPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';

/** Set if the order was refused only for want of the right one-time code. */
export function codeRefusalOf(error: unknown): CodeRefusal | undefined {
  const data = error instanceof CallError ? (error.data as CodeRefusal | null) : null;
  return data?.reason === 'one-time-code' ? data : undefined;
}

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
  const { user } = useSession();
  const name = `order ${orderReference(order._id)}`;
  return (
    <p className="alert alert-warning m-0" role="alert">
      <strong className="d-block">No new order was placed.</strong>
      Your earlier try became{' '}
      {user ? (
        <Link to={orderPath(order._id)} className="alert-link">
          {name}
        </Link>
      ) : (
        name
      )}
      , which was then {order.orderStatus.toLowerCase()}. To order these items, press the button again.
    </p>
  );
}
