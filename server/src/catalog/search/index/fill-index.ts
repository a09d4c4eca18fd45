import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../../platform/database/tables';
import type { SaleFinder } from '../../sale-prices/running-sales';
import { salePricePaise } from '../../sale-prices/sale-price';
import { merchantSynonyms, SYNONYMS_CHANGED } from '../synonyms';
import { ProductIndex } from './product-index';

/** Other requests get a turn after this many products, which take a few milliseconds. */
const SLICE = 500;

/** A line for each variant: 1 or 0 for whether it is in stock, then its price, then its options, a tab and its SKU. JSON has no line break or tab in it. */
const VARIANT_LINES = sql<string | null>`(
  select string_agg(case when stock > 0 then '1' else '0' end || price_paise || options || ${sql.lit('\t')} || replace(coalesce(sku, ''), ${sql.lit('\n')}, ''), ${sql.lit('\n')})
  from variants where product_id = products.id and retired_at is null
)`;

/** Returns the `seq` of the last product that it read. */
async function readInto(
  index: ProductIndex,
  products: SelectQueryBuilder<Tables, 'products', object>,
  saleOf: SaleFinder,
): Promise<number | undefined> {
  const rows = await products
    .select(['id', 'seq', 'category_id', 'sub_category_id', 'brand', 'origin', 'tags', 'sold', 'rating'])
    .select([
      'price_paise',
      'search_text',
      'description',
      'draft',
      'archived_at',
      VARIANT_LINES.as('variants'),
    ])
    .execute();
  for (const row of rows) {
    if (row.draft === 1 || row.archived_at !== null) {
      index.withdraw(row.seq);
      continue;
    }
    const sale = saleOf(row);
    const todaysPrice = (paise: number): number => (sale ? salePricePaise(paise, sale.percentOff) : paise);
    index.put({
      id: row.id,
      seq: row.seq,
      categoryId: row.category_id,
      subCategoryId: row.sub_category_id,
      brand: row.brand,
      origin: row.origin,
      tags: row.tags,
      sold: row.sold,
      rating: row.rating,
      searchText: row.search_text,
      description: row.description,
      variants: (row.variants?.split('\n') ?? []).map((line) => ({
        inStock: line.startsWith('1'),
        pricePaise: todaysPrice(parseInt(line.slice(1), 10)),
        options: line.slice(line.indexOf('{'), line.indexOf('\t')),
        sku: line.slice(line.indexOf('\t') + 1),
      })),
    });
  }
  return rows.at(-1)?.seq;
}

export async function buildIndex(db: Db, signal: AbortSignal, saleOf: SaleFinder): Promise<ProductIndex> {
  const index = new ProductIndex();
  index.setSynonyms(await merchantSynonyms(db));
  const slice = db.selectFrom('products').orderBy('seq').limit(SLICE);
  let last = await readInto(index, slice, saleOf);
  while (last !== undefined) {
    await nextTurn();
    signal.throwIfAborted();
    last = await readInto(index, slice.where('seq', '>', last), saleOf);
  }
  return index;
}

/** Products are archived and never deleted, so each id still has its row. */
export async function updateIndex(
  db: Db,
  index: ProductIndex,
  ids: string[],
  saleOf: SaleFinder,
): Promise<void> {
  if (ids.includes(SYNONYMS_CHANGED)) index.setSynonyms(await merchantSynonyms(db));
  for (let start = 0; start < ids.length; start += SLICE) {
    if (start > 0) await nextTurn();
    await readInto(
      index,
      db.selectFrom('products').where('id', 'in', ids.slice(start, start + SLICE)),
      saleOf,
    );
  }
}
