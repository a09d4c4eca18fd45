import type { StockReason } from '@haat/shared-contracts/catalog/stock';
import { sql, type RawBuilder } from 'kysely';
import { batchesOf, insertRows } from '../../platform/database/rows';
import type { Row, Trx } from '../../platform/database/tables';
import { together } from '../../platform/database/together';
import { raise } from '../../platform/events/wiring';

export interface StockMove {
  productId: string;
  variantId: string;
  /** Below zero, goods leave the shop. */
  change: number;
  orderId?: string;
}

const MOVES_PER_STATEMENT = 200;

/** The ids that the moves name, and the expression that gives a row the sum of its moves. */
function changesBy(
  key: 'variantId' | 'productId',
  moves: StockMove[],
): { ids: string[]; change: RawBuilder<number> } {
  const sums = new Map<string, number>();
  for (const move of moves) sums.set(move[key], (sums.get(move[key]) ?? 0) + move.change);
  const cases = [...sums].map(([id, sum]) => sql`when ${id} then cast(${sum} as integer)`);
  return { ids: [...sums.keys()], change: sql<number>`(case id ${sql.join(cases, sql` `)} end)` };
}

function ledgerRows(
  moves: StockMove[],
  reason: StockReason,
  actorId: string,
): Omit<Row<'stock_ledger'>, 'seq'>[] {
  const now = Date.now();
  return moves.map(({ variantId, change, orderId }) => ({
    variant_id: variantId,
    change,
    reason,
    order_id: orderId ?? null,
    actor_id: actorId,
    created_at: now,
  }));
}

async function writeMoves(trx: Trx, moves: StockMove[], reason: StockReason, actorId: string): Promise<void> {
  const variants = changesBy('variantId', moves);
  const stock = sql<number>`stock + ${variants.change}`;
  const sold = changesBy(
    'productId',
    moves.filter(({ orderId }) => orderId),
  );
  const countSold = trx
    .updateTable('products')
    .set({ sold: sql`sold - ${sold.change}` })
    .where('id', 'in', sold.ids);
  const [changed] = await together(
    trx,
    trx
      .updateTable('variants')
      .set({ stock })
      .where('id', 'in', variants.ids)
      .where(stock, '>=', 0)
      .returning('id'),
    trx.insertInto('stock_ledger').values(ledgerRows(moves, reason, actorId)),
    ...(sold.ids.length > 0 ? [countSold] : []),
  );
  if (changed.length < variants.ids.length)
    throw new Error(`One of the variants ${variants.ids.join(', ')} has too little stock`);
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
  for (const batch of batchesOf(inOrder, MOVES_PER_STATEMENT)) await writeMoves(trx, batch, reason, actorId);
  await raise(trx, 'stock.changed', { productIds: moves.map(({ productId }) => productId) });
}

/** Writes only the ledger. Call it directly just for a new variant's opening stock. */
export function recordMoves(
  trx: Trx,
  moves: StockMove[],
  reason: StockReason,
  actorId: string,
): Promise<void> {
  return insertRows(trx, 'stock_ledger', ledgerRows(moves, reason, actorId));
}
