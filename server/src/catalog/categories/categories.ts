import type { CategoryInput, SubCategoryInput } from '@haat/shared-contracts/catalog/category-inputs';
import type { Category, SubCategory } from '@haat/shared-contracts/catalog/product';
import { categorySlug, PATHS } from '@haat/shared-contracts/paths';
import { newId } from '../../platform/database/ids';
import { groupBy } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import { invalid, notFound, Refusal } from '../../platform/errors/refusal';
import { hooks } from '../../platform/events/wiring';
import { taxRuleOf } from '../tax/tax-columns';

function commonFields({ id, name, description }: Row<'categories'>): Omit<Category, 'subCategories'> {
  return { _id: id, name, description };
}

function toSubCategory(row: Row<'sub_categories'>): SubCategory {
  return { ...commonFields(row), tax: taxRuleOf(row) };
}

export function slugOf(name: string): string {
  const slug = categorySlug(name);
  if (!slug) throw invalid('name', 'Name must have a letter or a digit');
  return slug;
}

export async function listCategories(db: Db): Promise<Category[]> {
  const categories = await db.selectFrom('categories').selectAll().orderBy('seq').execute();
  const subCategories = await db.selectFrom('sub_categories').selectAll().orderBy('seq').execute();
  const byCategory = groupBy(subCategories, (row) => row.category_id);
  return categories.map((row) => ({
    ...commonFields(row),
    subCategories: (byCategory.get(row.id) ?? []).map(toSubCategory),
  }));
}

export async function getCategory(db: Db, id: string): Promise<Category> {
  const category = (await listCategories(db)).find(({ _id }) => _id === id);
  if (!category) throw notFound('category');
  return category;
}

export async function requireCategory(db: Db, id: string): Promise<void> {
  if (!(await db.selectFrom('categories').select('id').where('id', '=', id).executeTakeFirst())) {
    throw notFound('category');
  }
}

/** A category's listing must not take the path of a page, whether built in or added by a team. */
export async function refuseTakenPath(db: Db, name: string): Promise<void> {
  const listing = `${PATHS.listing.replace(':categoryName', slugOf(name))}/`;
  const livePaths = await hooks().livePagePaths(db);
  if ([...Object.values(PATHS), ...livePaths].some((path) => `${path.toLowerCase()}/`.startsWith(listing))) {
    throw invalid('name', `Name cannot be ${name}, because a page of the shop already uses it`);
  }
}

export async function insertCategory(db: Db, { name, description }: CategoryInput): Promise<Category> {
  await refuseTakenPath(db, name);
  const row = await db
    .insertInto('categories')
    .values({ id: newId(), name, slug: slugOf(name), description })
    .onConflict((conflict) => conflict.column('slug').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refusal(409, `A category named ${name} already exists`);
  return { ...commonFields(row), subCategories: [] };
}

export async function insertSubCategory(
  db: Db,
  categoryId: string,
  { name, description }: SubCategoryInput,
): Promise<SubCategory> {
  await requireCategory(db, categoryId);
  const row = await db
    .insertInto('sub_categories')
    .values({ id: newId(), category_id: categoryId, name, slug: slugOf(name), description })
    .onConflict((conflict) => conflict.columns(['category_id', 'slug']).doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refusal(409, `This category already has a sub-category named ${name}`);
  return toSubCategory(row);
}
