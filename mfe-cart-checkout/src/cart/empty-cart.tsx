import { Link } from '@haat/shared-contracts/browser/router';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';

export function EmptyCart(): ReactNode {
  return (
    <EmptyState
      icon={ShoppingCart}
      title="yOuR cARt iS EmPtY"
      text="Things that you add will wait for you here."
    >
      <Link to={SHOP_PATH} className="btn btn-primary">
        Continue Shopping
      </Link>
    </EmptyState>
  );
}
