import type { Order } from '@haat/shared-contracts/orders/order';
import type { StockMove } from '../../catalog/stock/stock-ledger';

/** Moves each of an order's lines out of stock, or into it. The moves do not name the order. */
export function stockMovesOf({ products }: Order, direction: 'out' | 'in'): StockMove[] {
  return products.map(({ _id, variant, count }) => ({
    productId: _id,
    variantId: variant,
    change: direction === 'out' ? -count : count,
  }));
}
