import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type {
  CategoryChange,
  CategoryInput,
  SubCategoryChange,
  SubCategoryInput,
} from '@haat/shared-contracts/catalog/category-inputs';
import type { Category, SubCategory } from '@haat/shared-contracts/catalog/product';
import { counted } from '@haat/shared-contracts/text/counted';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { countOf } from '../../platform/database/count';
import type { Db } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { refusePricesAboveMrp } from '../tax/mrp-rule';
import { taxColumnsOf } from '../tax/tax-columns';
import {
  getCategory,
  insertCategory,
  insertSubCategory,
  listCategories,
  refuseTakenPath,
  slugOf,
} from './categories';
import { freeListingPaths } from './free-listing-paths';
import { refreshSearchText, type CategoryColumn } from './refresh-search-text';

async function getSubCategory(db: Db, id: string): Promise<[Category, SubCategory]> {
  for (const category of await listCategories(db)) {
    const subCategory = category.subCategories.find(({ _id }) => _id === id);
    if (subCategory) return [category, subCategory];
  }
  throw notFound('sub-category');
}

function nameIsTaken(all: (Category | SubCategory)[], id: string, name: string): boolean {
  return all.some((other) => other._id !== id && slugOf(other.name) === slugOf(name));
}

/** An archived product counts: it can be restored, and then needs its category. */
async function refuseUnlessEmpty(
  db: Db,
  column: CategoryColumn,
  { _id, name }: Category | SubCategory,
): Promise<void> {
  const products = db.selectFrom('products').where(column, '=', _id);
  const count = await countOf(products);
  if (count === 0) return;
  const archived = await countOf(products.where('archived_at', 'is not', null));
  const held = counted(count, archived === count ? 'archived product' : 'product');
  const advice =
    archived > 0
      ? 'Archived products keep their place, so restore and move them first, or rename it instead'
      : 'Move every product elsewhere first';
  throw new Refusal(409, `${name} still holds ${held}. ${advice}`);
}

export function addCategory(runtime: Runtime, input: CategoryInput, actor: UserName): Promise<Category> {
  return editCatalogue(runtime, async (trx) => {
    const category = await insertCategory(trx, input);
    await freeListingPaths(trx);
    await recordAudit(trx, actor, {
      action: 'category.add',
      subjectId: category._id,
      summary: `Added the category ${input.name}`,
      after: input,
    });
    return category;
  });
}

export function addSubCategory(
  runtime: Runtime,
  categoryId: string,
  input: SubCategoryInput,
  actor: UserName,
): Promise<Category> {
  return editCatalogue(runtime, async (trx) => {
    const { _id } = await insertSubCategory(trx, categoryId, input);
    await recordAudit(trx, actor, {
      action: 'sub-category.add',
      subjectId: _id,
      summary: `Added the sub-category ${input.name}`,
      after: input,
    });
    return getCategory(trx, categoryId);
  });
}

export function changeCategory(
  runtime: Runtime,
  id: string,
  change: CategoryChange,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Category> {
  return editCatalogue(runtime, async (trx) => {
    const before = await getCategory(trx, id);
    requireUnchanged(basedOn, before, 'category');
    const { name = before.name, description = before.description } = change;
    if (name !== before.name) await refuseTakenPath(trx, name);
    if (nameIsTaken(await listCategories(trx), id, name))
      throw new Refusal(409, `A category named ${name} already exists`);
    await trx
      .updateTable('categories')
      .set({ name, slug: slugOf(name), description })
      .where('id', '=', id)
      .execute();
    await freeListingPaths(trx);
    if (name !== before.name) await refreshSearchText(trx, runtime.dialect, 'category_id', id);
    const after = { ...before, name, description };
    await recordAudit(trx, actor, {
      action: 'category.edit',
      subjectId: id,
      summary: `Edited the category ${name}`,
      before,
      after,
    });
    return after;
  });
}

export function changeSubCategory(
  runtime: Runtime,
  id: string,
  change: SubCategoryChange,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Category> {
  return editCatalogue(runtime, async (trx) => {
    const [category, before] = await getSubCategory(trx, id);
    requireUnchanged(basedOn, before, 'sub-category');
    const { name = before.name, description = before.description, tax = before.tax } = change;
    if (nameIsTaken(category.subCategories, id, name))
      throw new Refusal(409, `This category already has a sub-category named ${name}`);
    await trx
      .updateTable('sub_categories')
      .set({ name, slug: slugOf(name), description, ...taxColumnsOf(tax) })
      .where('id', '=', id)
      .execute();
    if (JSON.stringify(taxColumnsOf(tax)) !== JSON.stringify(taxColumnsOf(before.tax))) {
      await refusePricesAboveMrp(trx, id);
      await raise(trx, 'category.changed', { id });
    }
    if (name !== before.name) await refreshSearchText(trx, runtime.dialect, 'sub_category_id', id);
    const [updated, after] = await getSubCategory(trx, id);
    await recordAudit(trx, actor, {
      action: 'sub-category.edit',
      subjectId: id,
      summary: `Edited the sub-category ${name}`,
      before,
      after,
    });
    return updated;
  });
}

export function removeCategory(
  runtime: Runtime,
  id: string,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Category> {
  return editCatalogue(runtime, async (trx) => {
    const before = await getCategory(trx, id);
    requireUnchanged(basedOn, before, 'category');
    await refuseUnlessEmpty(trx, 'category_id', before);
    if ((await countOf(trx.selectFrom('categories'))) === 1)
      throw new Refusal(409, 'A shop needs at least one category');
    await trx.deleteFrom('sub_categories').where('category_id', '=', id).execute();
    await trx.deleteFrom('categories').where('id', '=', id).execute();
    await raise(trx, 'category.changed', { id });
    await recordAudit(trx, actor, {
      action: 'category.remove',
      subjectId: id,
      summary: `Removed the category ${before.name}`,
      before,
    });
    return before;
  });
}

export function removeSubCategory(
  runtime: Runtime,
  id: string,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Category> {
  return editCatalogue(runtime, async (trx) => {
    const [category, before] = await getSubCategory(trx, id);
    requireUnchanged(basedOn, before, 'sub-category');
    await refuseUnlessEmpty(trx, 'sub_category_id', before);
    await trx.deleteFrom('sub_categories').where('id', '=', id).execute();
    await raise(trx, 'category.changed', { id });
    await recordAudit(trx, actor, {
      action: 'sub-category.remove',
      subjectId: id,
      summary: `Removed the sub-category ${before.name}`,
      before,
    });
    return getCategory(trx, category._id);
  });
}
