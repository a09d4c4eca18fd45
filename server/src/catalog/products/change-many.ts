import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import {
  productChangeSchema,
  type BulkChange,
  type ProductChange,
} from '@haat/shared-contracts/catalog/product-inputs';
import { splitTags, tagKey } from '@haat/shared-contracts/catalog/tags';
import { toPaise, toRupees } from '@haat/shared-contracts/money';
import type { UserName } from '@haat/shared-contracts/users/user';
import { invalid, notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { validate } from '../../platform/routing/validate';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { listCategories } from '../categories/categories';
import { applyChange } from './change-product';
import { loadProducts } from './products';

function repriced(rupees: number, percent: number): number {
  const step = Number.isInteger(rupees) ? 100 : 1;
  return toRupees(step * Math.round((toPaise(rupees) * (100 + percent)) / 100 / step));
}

function retagged(tags: string, { addTags = '', removeTags = '' }: BulkChange): string {
  const removed = splitTags(removeTags).map(tagKey);
  return splitTags(`${tags},${addTags}`)
    .filter((tag) => !removed.includes(tagKey(tag)))
    .join(', ');
}

function changeFor(product: Product, bulk: BulkChange, categories: Category[]): ProductChange {
  const { pricePercent, addTags, removeTags, subCategoryId } = bulk;
  const change: ProductChange = {};
  if (pricePercent)
    change.variants = product.variants.map(({ _id, options, price }) => ({
      _id,
      options,
      price: repriced(price, pricePercent),
    }));
  if (addTags || removeTags) change.details = { tags: retagged(product.details.tags, bulk) };
  if (subCategoryId) {
    const category = categories.find(({ subCategories }) =>
      subCategories.some(({ _id }) => _id === subCategoryId),
    );
    if (!category) throw invalid('subCategoryId', 'Sub Category does not exist');
    Object.assign(change, { categoryId: category._id, subCategoryId });
  }
  return change;
}

/** Each product is checked as if it were edited alone. `basedOn` holds them by id. Returns how many there were. */
export function changeMany(
  runtime: Runtime,
  ids: string[],
  bulk: BulkChange,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<number> {
  return editCatalogue(runtime, async (trx) => {
    await runtime.dialect.lockRows(trx, 'products', ids);
    const stored = await loadProducts(trx, ids);
    if (ids.some((id) => stored.get(id)?.archived ?? true)) throw notFound('product');
    requireUnchanged(basedOn, Object.fromEntries(stored), 'product');
    const categories = await listCategories(trx);
    for (const product of stored.values()) {
      const change = changeFor(product, bulk, categories);
      if (Object.keys(change).length === 0)
        throw new Refusal(400, 'Give a price change, tags or a sub-category');
      try {
        await applyChange(trx, product, validate(productChangeSchema, change) as ProductChange, actor);
      } catch (error) {
        if (error instanceof Refusal)
          error.message = `Nothing was changed, because of ${product.title}: ${error.message}`;
        throw error;
      }
    }
    return stored.size;
  });
}
