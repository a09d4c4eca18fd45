import { Link } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';

export function UnconfirmedOrder({ className = '' }: { className?: string }): ReactNode {
  const { user } = useSession();
  return (
    <p className={`alert alert-warning ${className}`} role="status">
      <strong className="d-block">Your order may have gone through.</strong>
      No answer came from the shop. It is safe to place this cart again: you will get only one order.{' '}
      {user ? (
        <>
          Before you change the cart or the address, look in{' '}
          <Link to={PATHS.myOrders} className="alert-link">
            My orders
          </Link>
          .
        </>
      ) : (
        'Do that before you change the cart or the address.'
      )}
    </p>
  );
}
