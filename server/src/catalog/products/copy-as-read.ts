/** A client may read a product, change some fields and send it all back. That must undo no edit and no sale. */

import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';

interface StockLevel {
  sold: number;
  total: number;
  byVariant: Map<string, number>;
}

interface StockFields {
  quantity?: number;
  expectedQuantity?: number;
}

export function refuseOldCopy(product: Product, { updatedAt }: ProductChange): void {
  if (updatedAt) requireUnchanged({ updatedAt: new Date(updatedAt).toISOString() }, product, 'product');
}

/** The stock now, and before each move that an order has made since it was last edited. Newest first. */
async function stockLevels(trx: Trx, product: Product): Promise<StockLevel[]> {
  const ledger = trx
    .selectFrom('stock_ledger')
    .innerJoin('variants', 'variants.id', 'variant_id')
    .where('product_id', '=', product._id)
    .orderBy('stock_ledger.seq', 'desc');
  const lastEdit = await ledger
    .select('stock_ledger.seq')
    .where('order_id', 'is', null)
    .limit(1)
    .executeTakeFirst();
  const moves = await ledger
    .select(['variant_id', 'change'])
    .where('stock_ledger.seq', '>', lastEdit?.seq ?? 0)
    .execute();
  let level: StockLevel = {
    sold: product.sold,
    total: product.quantity,
    byVariant: new Map(product.variants.map(({ _id, quantity }) => [_id, quantity])),
  };
  const levels = [level];
  for (const { variant_id: id, change } of moves) {
    const byVariant = new Map(level.byVariant);
    const stock = byVariant.get(id);
    if (stock !== undefined) byVariant.set(id, stock - change);
    level = { sold: level.sold + change, total: level.total - (stock === undefined ? 0 : change), byVariant };
    levels.push(level);
  }
  return levels;
}

/**
 * A sale does not move `updatedAt`, but it moves `sold`, by which the ledger gives the stocks that the copy was read
 * with. They stand in for `expectedQuantity`: a stock that is sent as read stays as it is now.
 */
export async function withStockAsRead(
  trx: Trx,
  product: Product,
  change: ProductChange,
): Promise<ProductChange> {
  const { updatedAt, sold } = change;
  if (!updatedAt) return change;
  const levels = (await stockLevels(trx, product)).filter(
    (level) => sold === undefined || level.sold === sold,
  );

  function settle(
    sent: StockFields,
    now: number,
    stockAt: (level: StockLevel) => number | undefined,
  ): StockFields {
    const { quantity, expectedQuantity } = sent;
    if (quantity === undefined || expectedQuantity !== undefined) return {};
    if (quantity === now) return { quantity: undefined };
    const read = levels.map(stockAt);
    if (!read.includes(quantity)) return { expectedQuantity: read[0] };
    if (sold !== undefined) return { quantity: undefined };
    throw new Refusal(
      409,
      `Orders have taken a stock from ${quantity} to ${now}. Leave its quantity out, or send expectedQuantity with it`,
      product,
    );
  }

  return {
    ...change,
    ...settle(change, product.quantity, ({ total }) => total),
    variants: change.variants?.map((variant) => {
      const stored = product.variants.find(({ _id }) => _id === variant._id);
      if (!stored) return variant;
      return {
        ...variant,
        ...settle(variant, stored.quantity, ({ byVariant }) => byVariant.get(stored._id)),
      };
    }),
  };
}
