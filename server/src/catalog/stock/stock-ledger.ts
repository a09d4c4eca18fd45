import type { StockReason } from '@haat/shared-contracts/catalog/stock';
import { insertRows } from '../../platform/database/rows';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';

export interface StockMove {
  productId: string;
  variantId: string;
  /** Below zero, goods leave the shop. */
  change: number;
  orderId?: string;
}

/**
 * The one way in which stock changes, so a variant's stock always equals the sum of its ledger. The caller has
 * locked the products and checked the stock. If a variant still has too little, the transaction fails.
 */
export async function moveStock(
  trx: Trx,
  moves: StockMove[],
  reason: StockReason,
  actorId: string,
): Promise<void> {
  const inOrder = moves.toSorted((a, b) => a.variantId.localeCompare(b.variantId));
  for (const { productId, variantId, change, orderId } of inOrder) {
    const { numUpdatedRows } = await trx
      .updateTable('variants')
      .set((eb) => ({ stock: eb('stock', '+', change) }))
      .where('id', '=', variantId)
      .where('stock', '>=', -change)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n)
      throw new Error(`Variant ${variantId} has too little stock for a change of ${change}`);
    if (orderId) {
      await trx
        .updateTable('products')
        .set((eb) => ({ sold: eb('sold', '-', change) }))
        .where('id', '=', productId)
        .execute();
    }
  }
  await recordMoves(trx, inOrder, reason, actorId);
  await raise(trx, 'stock.changed', { productIds: moves.map(({ productId }) => productId) });
}

/** Writes only the ledger. Call it directly just for a new variant's opening stock. */
export function recordMoves(
  trx: Trx,
  moves: StockMove[],
  reason: StockReason,
  actorId: string,
): Promise<void> {
  const now = Date.now();
  return insertRows(
    trx,
    'stock_ledger',
    moves.map(({ variantId, change, orderId }) => ({
      variant_id: variantId,
      change,
      reason,
      order_id: orderId ?? null,
      actor_id: actorId,
      created_at: now,
    })),
  );
}
