import type { Dialect } from '../database/dialect';
import { batchesOf, groupBy, insertRows } from '../database/rows';
import type { Trx } from '../database/tables';
import type { StockReason } from '../database/tables/catalog';
import { markChanged } from '../search/changes';
import type { Plan } from './plan-import';
import type { Edit, Writes } from './planning';
import { BATCH } from './stored-products';

/** Columns that every row shares are added this many rows at a time, which keeps the copies few. */
const ROWS_AT_A_TIME = 2_000;

interface Writing {
  trx: Trx;
  dialect: Dialect;
  actorId: string;
  now: number;
}

type Move = { id: string; stock: number };

/** Edits of the same columns share their statements, and no index is touched for a column that stays. */
async function applyEdits(
  { trx, dialect }: Writing,
  table: 'products' | 'variants',
  edits: Edit<Record<string, string | number | null>>[],
): Promise<void> {
  for (const alike of groupBy(edits, (edit) => Object.keys(edit).join()).values()) {
    await dialect.updateBulk(trx, table, alike as Record<string, string | number | null>[]);
  }
}

/** Here a move's `stock` is the change. */
async function recordInLedger(
  { trx, dialect, actorId, now }: Writing,
  moves: Move[],
  reason: StockReason,
): Promise<void> {
  for (const batch of batchesOf(moves, ROWS_AT_A_TIME)) {
    const rows = batch.map(({ id, stock }) => ({
      variant_id: id,
      change: stock,
      reason,
      actor_id: actorId,
      created_at: now,
    }));
    await dialect.insertBulk(trx, 'stock_ledger', rows);
  }
}

/** From the stock as it is now, because there may have been sales since the plan. */
async function overwriteStocks(writing: Writing, stocks: Writes['stocks']): Promise<void> {
  const { trx, dialect } = writing;
  for (const batch of batchesOf(stocks, BATCH)) {
    const wanted = new Map(batch.map(({ id, stock }) => [id, stock]));
    const present = await trx
      .selectFrom('variants')
      .select(['id', 'stock'])
      .where('id', 'in', [...wanted.keys()])
      .execute();
    const moves = present.map(({ id, stock }) => ({ id, stock: (wanted.get(id) ?? stock) - stock }));
    await dialect.updateBulk(trx, 'variants', batch);
    await recordInLedger(
      writing,
      moves.filter(({ stock }) => stock !== 0),
      'import',
    );
  }
}

async function writeProducts(writing: Writing, { products, productEdits }: Writes): Promise<void> {
  const { trx, dialect, actorId, now } = writing;
  for (const batch of batchesOf(products, ROWS_AT_A_TIME)) {
    const rows = batch.map((columns) => ({
      sold: 0,
      created_by: actorId,
      created_at: now,
      updated_at: now,
      ...columns,
    }));
    await dialect.insertBulk(trx, 'products', rows);
  }
  for (const batch of batchesOf(productEdits, ROWS_AT_A_TIME)) {
    await applyEdits(
      writing,
      'products',
      batch.map((edit) => ({ updated_at: now, ...edit })),
    );
  }
}

async function writeVariants(writing: Writing, { variants, variantEdits, stocks }: Writes): Promise<void> {
  const { trx, dialect } = writing;
  // Two variants may swap their SKUs, and the unique index looks after every row.
  const renamed = variantEdits.filter(({ sku }) => sku !== undefined).map(({ id }) => ({ id, sku: null }));
  await dialect.updateBulk(trx, 'variants', renamed);
  await applyEdits(writing, 'variants', variantEdits);
  await dialect.insertBulk(trx, 'variants', variants);
  await recordInLedger(writing, variants, 'import');
  await overwriteStocks(writing, stocks);
}

/** The caller has locked the products that change, and has seen that the plan's stamp still holds. */
export async function applyPlan(
  trx: Trx,
  dialect: Dialect,
  { writes, shelves }: Plan,
  actorId: string,
): Promise<void> {
  const writing = { trx, dialect, actorId, now: Date.now() };
  await insertRows(trx, 'categories', shelves.categories);
  await insertRows(trx, 'sub_categories', shelves.subCategories);
  await writeProducts(writing, writes);
  await writeVariants(writing, writes);
  for (const ids of batchesOf(writes.repictured, BATCH)) {
    await trx.deleteFrom('more_pictures').where('product_id', 'in', ids).execute();
  }
  await dialect.insertBulk(trx, 'more_pictures', writes.pictures);
  await markChanged(
    trx,
    [...writes.products, ...writes.productEdits].map(({ id }) => id),
  );
}
