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

type LedgerRow = Omit<Row<'stock_ledger'>, 'seq'>;

/** A row's id, and the sum of its moves. */
type Sum = [string, number];

function sumsBy(key: 'variantId' | 'productId', moves: StockMove[]): Sum[] {
  const sums = new Map<string, number>();
  for (const move of moves) sums.set(move[key], (sums.get(move[key]) ?? 0) + move.change);
  return [...sums];
}

function idsOf(sums: Sum[]): string[] {
  return sums.map(([id]) => id);
}

function sumOfRow(sums: Sum[]): RawBuilder<number> {
  const cases = sums.map(([id, sum]) => sql`when ${id} then cast(${sum} as integer)`);
  return sql<number>`(case id ${sql.join(cases, sql` `)} end)`;
}

function ledgerRows(moves: StockMove[], reason: StockReason, actorId: string): LedgerRow[] {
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

const applyMoves = together(
  (db, { variants, sold, ledger }: { variants: Sum[]; sold: Sum[]; ledger: LedgerRow[] }) => {
    const stock = sql<number>`stock + ${sumOfRow(variants)}`;
    const countSold = db
      .updateTable('products')
      .set({ sold: sql`sold - ${sumOfRow(sold)}` })
      .where('id', 'in', idsOf(sold));
    return [
      db
        .updateTable('variants')
        .set({ stock })
        .where('id', 'in', idsOf(variants))
        .where(stock, '>=', 0)
        .returning('id'),
      db.insertInto('stock_ledger').values(ledger),
      ...(sold.length > 0 ? [countSold] : []),
    ];
  },
);

async function writeMoves(trx: Trx, moves: StockMove[], reason: StockReason, actorId: string): Promise<void> {
  const variants = sumsBy('variantId', moves);
  const ofOrders = moves.filter(({ orderId }) => orderId);
  const ledger = ledgerRows(moves, reason, actorId);
  const [changed] = await applyMoves(trx, { variants, sold: sumsBy('productId', ofOrders), ledger });
  if (changed.length < variants.length)
    throw new Error(`One of the variants ${idsOf(variants).join(', ')} has too little stock`);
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
