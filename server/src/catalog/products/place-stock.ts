import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Placement } from '@haat/shared-contracts/catalog/stock-inputs';
import { counted } from '@haat/shared-contracts/text/counted';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { invalid, notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { moveStock } from '../stock/stock-ledger';
import { auditedProduct } from './audited-product';
import { getProduct } from './products';

/** Moves a removed variant's stock to the product's current variants, or writes it off. */
export function placeStock(
  runtime: Runtime,
  variantId: string,
  { moves, writeOff }: Placement,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Product> {
  return editCatalogue(runtime, async (trx) => {
    const source = trx.selectFrom('variants').selectAll().where('id', '=', variantId);
    const productId = (await source.executeTakeFirst())?.product_id;
    if (!productId) throw notFound('variant');
    await runtime.dialect.lockRows(trx, 'products', [productId]);
    const row = await source.executeTakeFirstOrThrow();
    const before = await getProduct(trx, productId, () => true);
    const waiting = row.retired_at === null ? 0 : row.stock;
    requireUnchanged(basedOn, { quantity: waiting, variants: before.variants }, 'stock');

    const unknown = moves.findIndex(({ variant }) => !before.variants.some(({ _id }) => _id === variant));
    if (unknown >= 0)
      throw invalid(`moves[${unknown}].variant`, 'Variant must be one that the product has now');
    const moved = moves.reduce((sum, { count }) => sum + count, 0);
    if (moved + writeOff === 0) throw invalid('moves', 'Say where at least one piece goes');
    if (moved + writeOff > waiting)
      throw new Refusal(
        409,
        `That variant has ${counted(waiting, 'piece')} waiting, not ${moved + writeOff}`,
      );

    const changes = [...moves, { variant: variantId, count: -moved }]
      .filter(({ count }) => count !== 0)
      .map(({ variant, count }) => ({ productId, variantId: variant, change: count }));
    if (moved > 0) await moveStock(trx, changes, 'placed', actor._id);
    if (writeOff > 0) await moveStock(trx, [{ productId, variantId, change: -writeOff }], 'edit', actor._id);
    // Marks any earlier copy of the product as stale, since its stocks are out of date.
    await trx
      .updateTable('products')
      .set({ updated_at: Math.max(Date.now(), Date.parse(before.updatedAt) + 1) })
      .where('id', '=', productId)
      .execute();

    const after = await getProduct(trx, productId, () => true);
    await recordAudit(trx, actor, {
      action: 'product.edit',
      subjectId: productId,
      summary: `Restocked ${counted(moved, 'piece')} of ${after.title} from a removed variant, and wrote off ${writeOff}`,
      before: { ...auditedProduct(before), waiting },
      after: { ...auditedProduct(after), waiting: waiting - moved - writeOff },
    });
    return after;
  });
}
