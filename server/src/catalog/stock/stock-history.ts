import type { StockEntry } from '@haat/shared-contracts/catalog/stock';
import { sql } from 'kysely';
import { countOf } from '../../platform/database/count';
import type { Db } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';

/** Newest first, over all the variants that the product has ever had. */
export function stockHistory(
  db: Db,
  productId: string,
): List<{ seq: number; entry: StockEntry }, StockEntry> {
  const ledger = db
    .selectFrom('stock_ledger as ledger')
    .innerJoin('variants', 'variants.id', 'ledger.variant_id')
    .where('variants.product_id', '=', productId);
  return {
    order: 'newest',
    count: () => countOf(ledger),
    async rows(after, limit) {
      const page = ledger
        .select('ledger.seq')
        .$if(after !== null, (query) => query.where('ledger.seq', '<', after?.seq ?? 0))
        .orderBy('ledger.seq', 'desc')
        .limit(limit);
      // Counted back from today's stock, so the first pages sum few rows however long the history is.
      const stockAfter = sql<number>`cast(variants.stock - coalesce((select sum(later.change) from stock_ledger as later
        where later.variant_id = ledger.variant_id and later.seq > ledger.seq), 0) as bigint)`;
      const rows = await ledger
        .innerJoin('users', 'users.id', 'ledger.actor_id')
        .selectAll('ledger')
        .select(['options', 'sku', 'retired_at', 'username', stockAfter.as('stock_after')])
        .where('ledger.seq', 'in', page)
        .orderBy('ledger.seq', 'desc')
        .execute();
      return rows.map((row) => ({
        seq: row.seq,
        entry: {
          _id: String(row.seq),
          variant: row.variant_id,
          options: JSON.parse(row.options) as StockEntry['options'],
          sku: row.sku,
          retired: row.retired_at !== null,
          change: row.change,
          stockAfter: row.stock_after,
          reason: row.reason,
          orderId: row.order_id,
          actor: { _id: row.actor_id, username: row.username },
          createdAt: new Date(row.created_at).toISOString(),
        },
      }));
    },
    present: (rows) => rows.map(({ entry }) => entry),
  };
}
