/** An archived product leaves the shop's lists. Its rows stay for orders, carts and the ledger. */

import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { notFound } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { isAboveMrp } from '../tax/mrp-rule';
import { loadProducts } from './products';

/** If tax has lifted an archived product above its MRP, it is restored as a draft, so that its price can be fixed. */
export function returnsAsDraft(product: Product): boolean {
  return !product.draft && product.variants.some(isAboveMrp);
}

/** All or nothing. `basedOn` holds products by id. Returns the products that it changed, as they were before. */
export function setArchived(
  runtime: Runtime,
  ids: string[],
  archived: boolean,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Product[]> {
  return editCatalogue(runtime, async (trx) => {
    await runtime.dialect.lockRows(trx, 'products', ids);
    const stored = await loadProducts(trx, ids);
    if (ids.some((id) => !stored.has(id))) throw notFound('product');
    requireUnchanged(basedOn, Object.fromEntries(stored), 'product');
    const moving = [...stored.values()].filter((product) => product.archived !== archived);
    const now = Date.now();
    for (const product of moving) {
      const draft = product.draft || (!archived && returnsAsDraft(product));
      await trx
        .updateTable('products')
        .set({ archived_at: archived ? now : null, draft: draft ? 1 : 0, updated_at: now })
        .where('id', '=', product._id)
        .execute();
      await recordAudit(trx, actor, {
        action: archived ? 'product.archive' : 'product.restore',
        subjectId: product._id,
        summary: `${archived ? 'Archived' : 'Restored'} ${product.title}`,
        before: { archived: product.archived, draft: product.draft },
        after: { archived, draft },
      });
    }
    await raise(trx, 'product.changed', { productIds: moving.map(({ _id }) => _id) });
    return moving;
  });
}

export async function archiveProduct(
  runtime: Runtime,
  id: string,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Product> {
  const [product] = await setArchived(runtime, [id], true, actor, basedOn && { [id]: basedOn });
  if (!product) throw notFound('product');
  return product;
}
