import { factsQuery, type FactsRow } from '../../core/settings/stored-sections';
import type { Db, Row } from '../../platform/database/tables';
import type { Query } from '../../platform/database/together';

/** With its category's and creator's names, and its sub-category's name and tax. */
interface ProductRow extends Row<'products'> {
  category: string;
  sub_category: string;
  username: string;
  sub_hsn: Row<'sub_categories'>['hsn'];
  sub_rate: Row<'sub_categories'>['tax_rate'];
  sub_step_above: Row<'sub_categories'>['step_above_paise'];
  sub_step_rate: Row<'sub_categories'>['step_rate'];
}

/** All that is read to show some products. */
export type ProductRows = [ProductRow[], Row<'variants'>[], Row<'more_pictures'>[], FactsRow[]];

export function productQueries(
  db: Db,
  ids: string[],
): [Query<ProductRow>, Query<Row<'variants'>>, Query<Row<'more_pictures'>>, Query<FactsRow>] {
  return [
    db
      .selectFrom('products')
      .innerJoin('categories', 'categories.id', 'products.category_id')
      .innerJoin('sub_categories as sub', 'sub.id', 'products.sub_category_id')
      .innerJoin('users', 'users.id', 'products.created_by')
      .selectAll('products')
      .select(['categories.name as category', 'sub.name as sub_category', 'users.username'])
      .select(['sub.hsn as sub_hsn', 'sub.tax_rate as sub_rate'])
      .select(['sub.step_above_paise as sub_step_above', 'sub.step_rate as sub_step_rate'])
      .where('products.id', 'in', ids),
    db
      .selectFrom('variants')
      .selectAll()
      .where('product_id', 'in', ids)
      .where('retired_at', 'is', null)
      .orderBy('position'),
    db.selectFrom('more_pictures').selectAll().where('product_id', 'in', ids).orderBy('position'),
    factsQuery(db),
  ];
}
