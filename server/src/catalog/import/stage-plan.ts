import type { BulkRow, BulkRows, Dialect, StagedRows } from '../../platform/database/dialect';
import { batchesOf, groupBy, insertRows } from '../../platform/database/rows';
import type { Db, Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import { freeListingPaths } from '../categories/free-listing-paths';
import type { Plan } from './plan-import';
import type { Writes } from './planning';
import { BATCH } from './stored-products';

export interface StagedPlan extends Plan {
  /** The caller has locked the products that change, and has seen that the plan's stamp still holds. */
  apply: (trx: Trx, actorId: string) => Promise<void>;
  discard: () => Promise<void>;
}

/** From the stock as it is now, because there may have been sales since the plan. */
async function overwriteStocks(
  trx: Trx,
  dialect: Dialect,
  stocks: Writes['stocks'],
  inLedger: BulkRow,
): Promise<void> {
  for (const batch of batchesOf(stocks, BATCH)) {
    const wanted = new Map(batch.map(({ id, stock }) => [id, stock]));
    const present = await trx
      .selectFrom('variants')
      .select(['id', 'product_id', 'stock'])
      .where('id', 'in', [...wanted.keys()])
      .execute();
    const moves = present.map(({ id, stock }) => ({
      variant_id: id,
      change: (wanted.get(id) ?? stock) - stock,
      ...inLedger,
    }));
    await dialect.updateBulk(trx, 'variants', batch);
    await dialect.insertBulk(
      trx,
      'stock_ledger',
      moves.filter(({ change }) => change !== 0),
    );
    const changed = present.filter(({ id, stock }) => wanted.get(id) !== stock);
    await raise(trx, 'stock.changed', { productIds: changed.map(({ product_id }) => product_id) });
  }
}

/** Readies a plan's rows, so that the transaction which writes them is short. */
export async function stagePlan(db: Db, dialect: Dialect, plan: Plan): Promise<StagedPlan> {
  const { writes, placements } = plan;
  const all: StagedRows[] = [];

  async function stage(table: string, rows: BulkRows): Promise<StagedRows> {
    const staged = await dialect.stage(db, table, rows);
    all.push(staged);
    return staged;
  }

  /** Edits of the same columns go together, so no index is touched for a column that stays. */
  async function stageEdits(table: string, edits: Partial<BulkRow>[]): Promise<StagedRows[]> {
    const staged: StagedRows[] = [];
    for (const alike of groupBy(edits, (edit) => Object.keys(edit).join()).values()) {
      staged.push(await stage(table, alike as BulkRows));
    }
    return staged;
  }

  const products = await stage('products', writes.products);
  const productEdits = await stageEdits('products', writes.productEdits);
  // Two variants may swap their SKUs, so SKUs are emptied first: the unique index is checked row by row.
  const renamed = await stage(
    'variants',
    writes.variantEdits.flatMap(({ id, sku }) => (sku ? [{ id }] : [])),
  );
  const variantEdits = await stageEdits('variants', writes.variantEdits);
  const variants = await stage('variants', writes.variants);
  const firstStock = await stage(
    'stock_ledger',
    writes.variants.map(({ id, stock }) => ({ variant_id: id, change: stock })),
  );
  const pictures = await stage('more_pictures', writes.pictures);

  return {
    ...plan,
    async apply(trx, actorId) {
      const now = Date.now();
      const inLedger = { reason: 'import', actor_id: actorId, created_at: now };
      await insertRows(trx, 'categories', placements.categories);
      await insertRows(trx, 'sub_categories', placements.subCategories);
      await products.insert(trx, { sold: 0, created_by: actorId, created_at: now, updated_at: now });
      for (const edits of productEdits) await edits.update(trx, { updated_at: now });
      await renamed.update(trx, { sku: null });
      for (const edits of variantEdits) await edits.update(trx);
      await variants.insert(trx);
      await firstStock.insert(trx, inLedger);
      await overwriteStocks(trx, dialect, writes.stocks, inLedger);
      for (const ids of batchesOf(writes.picturesReplacedFor, BATCH)) {
        await trx.deleteFrom('more_pictures').where('product_id', 'in', ids).execute();
      }
      await pictures.insert(trx);
      await freeListingPaths(trx);
      await raise(trx, 'product.changed', {
        productIds: [...writes.products, ...writes.productEdits].map(({ id }) => id),
      });
    },
    async discard() {
      for (const staged of all) await staged.discard();
    },
  };
}
