import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import { factsQuery, type FactsRow } from '../../core/settings/stored-sections';
import type { Db, Row } from '../../platform/database/tables';
import { together, type Query } from '../../platform/database/together';
import { runningSalesQuery } from '../sale-prices/running-sales';

// Named, since SQLite's driver gives rows a third faster without a `*`.
const PRODUCT_COLUMNS = [
  ...(['id', 'slug', 'title', 'description', 'image_url', 'brand', 'price_paise', 'sold'] as const),
  ...(['rating', 'rating_count', 'hsn', 'tax_rate', 'step_above_paise', 'step_rate'] as const),
  ...([
    'draft',
    'archived_at',
    'category_id',
    'sub_category_id',
    'created_by',
    'created_at',
    'updated_at',
  ] as const),
  ...DETAIL_FIELDS.map(({ column }) => column),
];
const VARIANT_COLUMNS = [
  'id',
  'product_id',
  'options',
  'sku',
  'price_paise',
  'mrp_paise',
  'stock',
  'image_url',
  'weight_grams',
] as const;

export type VariantRow = Pick<Row<'variants'>, (typeof VARIANT_COLUMNS)[number]>;

/** With its category's and creator's names, and its sub-category's name and tax. */
interface ProductRow extends Pick<Row<'products'>, (typeof PRODUCT_COLUMNS)[number]> {
  category: string;
  sub_category: string;
  username: string;
  sub_hsn: Row<'sub_categories'>['hsn'];
  sub_rate: Row<'sub_categories'>['tax_rate'];
  sub_step_above: Row<'sub_categories'>['step_above_paise'];
  sub_step_rate: Row<'sub_categories'>['step_rate'];
}

/** All that is read to show some products. */
export type ProductRows = [ProductRow[], VariantRow[], Row<'more_pictures'>[], FactsRow[]];

function productQueries(
  db: Db,
  ids: string[],
): [Query<ProductRow>, Query<VariantRow>, Query<Row<'more_pictures'>>, Query<FactsRow>] {
  return [
    db
      .selectFrom('products')
      .innerJoin('categories', 'categories.id', 'products.category_id')
      .innerJoin('sub_categories as sub', 'sub.id', 'products.sub_category_id')
      .innerJoin('users', 'users.id', 'products.created_by')
      .select(PRODUCT_COLUMNS.map((column) => `products.${column}` as const))
      .select(['categories.name as category', 'sub.name as sub_category', 'users.username'])
      .select(['sub.hsn as sub_hsn', 'sub.tax_rate as sub_rate'])
      .select(['sub.step_above_paise as sub_step_above', 'sub.step_rate as sub_step_rate'])
      .where('products.id', 'in', ids),
    db
      .selectFrom('variants')
      .select(VARIANT_COLUMNS)
      .where('product_id', 'in', ids)
      .where('retired_at', 'is', null)
      .orderBy('position'),
    db.selectFrom('more_pictures').selectAll().where('product_id', 'in', ids).orderBy('position'),
    factsQuery(db),
  ];
}

export const readProductRows = together(productQueries);

export const readSalesAndProductRows = together((db, { today, ids }: { today: string; ids: string[] }) => [
  runningSalesQuery(db, today),
  ...productQueries(db, ids),
]);
