import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import { ruleInForce } from '@haat/shared-contracts/tax/tax-rules';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { reservePicture } from '../../core/media/pictures';
import { readPublicSettings } from '../../core/settings/public-settings';
import type { Trx } from '../../platform/database/tables';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { listCategories } from '../categories/categories';
import { auditedProduct } from './audited-product';
import { checkVariants, lowestPaise, refuseOtherPictures, refuseTakenSkus } from './check-variants';
import { productColumns } from './product-columns';
import { getProduct } from './products';
import { readChange } from './read-change';
import { planVariants, refuseChangedTotal, refuseUnseenVariants, saveVariants } from './save-variants';
import { setPictures } from './set-pictures';
import { knownBrand } from './spellings';

/** Retyping a product's own brand corrects its spelling. Any other brand takes the shop's existing spelling. */
async function brandAfter(trx: Trx, product: Product, typed = product.brand): Promise<string> {
  return filterKey(typed) === filterKey(product.brand) ? typed : knownBrand(trx, typed);
}

/** A product that is read and sent back whole must undo no edit and no sale. A sale changes only `sold`. */
function refuseStaleCopy(product: Product, { updatedAt, sold = product.sold }: ProductChange): void {
  if (updatedAt) requireUnchanged({ updatedAt: new Date(updatedAt).toISOString(), sold }, product, 'product');
}

/** The catalogue and the product must be locked. */
export async function applyChange(
  trx: Trx,
  before: Product,
  sent: ProductChange,
  actor: UserName,
): Promise<Product> {
  const id = before._id;
  refuseStaleCopy(before, sent);
  refuseUnseenVariants(before, sent.expectedVariants);
  refuseChangedTotal(before, sent);
  const change = readChange(before, sent);
  const { columns, rule } = productColumns(await listCategories(trx), {
    categoryId: change.categoryId ?? before.categoryObj._id,
    subCategoryId: change.subCategoryId ?? before.subCategoryObj._id,
    title: change.title ?? before.title,
    description: change.description ?? before.description,
    brand: await brandAfter(trx, before, change.brand),
    draft: change.draft ?? before.draft,
    details: { ...before.details, ...change.details },
    tax: change.tax ?? before.tax,
  });
  const variants = planVariants(before, change.variants);
  const { pricesIncludeTax, collectsTax } = await readPublicSettings(trx);
  checkVariants(variants, ruleInForce(rule, collectsTax), pricesIncludeTax);
  refuseOtherPictures(variants, [...before.images, ...change.images]);
  await refuseTakenSkus(trx, variants, id);

  await saveVariants(trx, id, variants, actor._id);
  await trx
    .updateTable('products')
    .set({ ...columns, price_paise: lowestPaise(variants) })
    .where('id', '=', id)
    .execute();
  await setPictures(trx, before, change.images);

  const after = await getProduct(trx, id, () => true);
  await recordAudit(trx, actor, {
    action: 'product.edit',
    subjectId: id,
    summary: `Edited ${after.title}`,
    before: auditedProduct(before),
    after: auditedProduct(after),
  });
  return after;
}

export async function changeProduct(
  runtime: Runtime,
  id: string,
  sent: ProductChange,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Product> {
  for (const url of new Set([sent.imageUrl ?? [], sent.images ?? []].flat()))
    await reservePicture(runtime, url);
  return editCatalogue(runtime, async (trx) => {
    await runtime.dialect.lockRows(trx, 'products', [id]);
    const before = await getProduct(trx, id, ({ archived }) => !archived);
    requireUnchanged(basedOn, before, 'product');
    return applyChange(trx, before, sent, actor);
  });
}
