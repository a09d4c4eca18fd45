/** No sale price is stored. Each is worked out from the regular price and the date, so nothing has to start or end a sale. */

import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { splitTags } from '@haat/shared-contracts/catalog/tags';
import type { SaleTerms } from '@haat/shared-contracts/sales/sale';
import { indiaDate } from '../../platform/database/india-time';
import type { Db, Row } from '../../platform/database/tables';
import type { Query } from '../../platform/database/together';
import { idsIn } from '../search/filters';
import { indexedTag } from '../search/index/tag-lists';

/** What decides whether a sale covers a product. `price_paise` is its lowest regular price. */
export type SaleCandidate = Pick<
  Row<'products'>,
  'id' | 'category_id' | 'sub_category_id' | 'brand' | 'tags' | 'price_paise'
>;

/** A product must meet all that is set. */
interface Coverage {
  categoryId: string;
  subCategoryId: string;
  productIds: string;
  tags: string;
  brand: string;
  maxPricePaise: number | null;
}

export interface RunningSale {
  terms: SaleTerms;
  coverage: Coverage;
}

/** With the products or the rule of its collection, if it is for one. */
interface RunningSaleRow extends Row<'sales'> {
  picked: string | null;
  tags: string | null;
  brand: string | null;
  max_price_paise: number | null;
}

export function termsOf(row: Row<'sales'>): SaleTerms {
  return { title: row.title, percentOff: row.percent_off, startsOn: row.starts_on, endsOn: row.ends_on };
}

/** The deepest cut first, and among equals the one that lasts longest. A sale whose collection was deleted is left out. */
export function runningSalesQuery(db: Db, today: string): Query<RunningSaleRow> {
  return db
    .selectFrom('sales')
    .leftJoin('collections', 'collections.id', 'sales.collection_id')
    .selectAll('sales')
    .select(['collections.product_ids as picked', 'tags', 'brand', 'max_price_paise'])
    .where('starts_on', '<=', today)
    .where('ends_on', '>=', today)
    .where((eb) => eb('collection_id', '=', '').or('collections.id', 'is not', null))
    .orderBy('percent_off', 'desc')
    .orderBy('ends_on', 'desc')
    .orderBy('sales.seq');
}

export function toRunningSale(row: RunningSaleRow): RunningSale {
  return {
    terms: termsOf(row),
    coverage: {
      categoryId: row.category_id,
      subCategoryId: row.sub_category_id,
      productIds: row.picked ?? row.product_ids,
      tags: row.tags ?? '',
      brand: row.brand ?? '',
      maxPricePaise: row.max_price_paise,
    },
  };
}

export async function runningSales(db: Db, today = indiaDate(Date.now())): Promise<RunningSale[]> {
  return (await runningSalesQuery(db, today).execute()).map(toRunningSale);
}

/** As a collection's page reads its tags: any one within a group, and every group. */
function tagTest(tags: string): (productTags: string) => boolean {
  const wanted = splitTags(tags).map(indexedTag);
  return (productTags) => {
    const own = splitTags(productTags).map((tag) => indexedTag(tag).key);
    const metGroups = wanted.filter(({ key }) => own.includes(key)).map(({ groupKey }) => groupKey);
    return wanted.every(({ groupKey }) => metGroups.includes(groupKey));
  };
}

function coverageTest(coverage: Coverage): (product: SaleCandidate) => boolean {
  const { categoryId, subCategoryId, productIds, tags, brand, maxPricePaise } = coverage;
  const ids = productIds && new Set(idsIn(productIds));
  const hasTags = tags && tagTest(tags);
  const brandKey = brand && filterKey(brand);
  return (product) =>
    (!categoryId || product.category_id === categoryId) &&
    (!subCategoryId || product.sub_category_id === subCategoryId) &&
    (!ids || ids.has(product.id)) &&
    (!maxPricePaise || product.price_paise <= maxPricePaise) &&
    (!brandKey || filterKey(product.brand) === brandKey) &&
    (!hasTags || hasTags(product.tags));
}

/** Gives the sale that applies to a product. */
export type SaleFinder = (product: SaleCandidate) => SaleTerms | undefined;

export const REGULAR_PRICES: SaleFinder = () => undefined;

/** Sales never add up: the first of `runningSales` that covers a product is its only one. */
export function saleFinder(sales: RunningSale[]): SaleFinder {
  const tests = sales.map(({ terms, coverage }) => ({ terms, covers: coverageTest(coverage) }));
  return (product) => tests.find(({ covers }) => covers(product))?.terms;
}

export async function todaysSales(db: Db): Promise<SaleFinder> {
  return saleFinder(await runningSales(db));
}
