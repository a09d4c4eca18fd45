import { Link } from '@haat/shared-contracts/browser/router';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { orderPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import type { Cart } from './cart';

/** Explains why lines have left the cart. It stays until something is added or ordered. */
export function AlreadyOrdered({ cart: { orderedAs } }: { cart: Cart }): ReactNode {
  if (!orderedAs) return null;
  return (
    <p className="alert alert-warning" role="status">
      Your earlier cart has already been ordered. See{' '}
      <Link to={orderPath(orderedAs)} className="alert-link">
        order {orderReference(orderedAs)}
      </Link>
      .
    </p>
  );
}
