import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import type { VariantInput } from '@haat/shared-contracts/catalog/variant-inputs';
import { combinationKey } from '@haat/shared-contracts/catalog/variant-rules';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { newId } from '../../platform/database/ids';
import type { Row, Trx } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { moveStock, recordMoves, type StockMove } from '../stock/stock-ledger';
import { completeVariant, variantColumns, type CompleteVariant } from './check-variants';

export interface PlannedVariant extends CompleteVariant {
  /** The stored variant that it updates, if any. */
  stored?: Variant;
}

function stockFor(product: Product, stored: Variant, { quantity, expectedQuantity }: VariantInput): number {
  // A quantity equal to the one that the editor saw was not edited, and must not undo the sales since.
  if (quantity === undefined || quantity === stored.quantity || quantity === expectedQuantity)
    return stored.quantity;
  if (expectedQuantity === undefined || expectedQuantity === stored.quantity) return quantity;
  const name = variantName(stored.options);
  throw new Refusal(
    409,
    `The stock${name && ` of ${name}`} changed from ${expectedQuantity} to ${stored.quantity} while you were editing`,
    product,
  );
}

/** A list that was made without seeing a variant would retire it, and write off its stock. */
export function refuseUnseenVariants(product: Product, seenIds: string[] | undefined): void {
  if (seenIds && product.variants.some(({ _id }) => !seenIds.includes(_id))) {
    throw new Refusal(
      409,
      "This product's variants changed while you were editing. Open it again, then repeat your edit",
    );
  }
}

/** A product that gains or loses its options moves its whole stock to new variants, which must not undo a sale. */
export function refuseChangedTotal(
  product: Product,
  { variants, quantity, expectedQuantity }: ProductChange,
): void {
  if (!variants || quantity !== undefined || [undefined, product.quantity].includes(expectedQuantity)) return;
  throw new Refusal(
    409,
    `The stock changed from ${expectedQuantity} to ${product.quantity} while you were editing`,
    product,
  );
}

/** Pairs each input with a stored variant: by its id, or else by its options. */
export function planVariants(product: Product, inputs: VariantInput[]): PlannedVariant[] {
  const byId = new Map(product.variants.map((variant) => [variant._id, variant]));
  const unmatched = product.variants.filter(({ _id }) => !inputs.some((input) => input._id === _id));
  const byOptions = new Map(unmatched.map((variant) => [combinationKey(variant.options), variant]));
  return inputs.map((input, index) => {
    const stored = input._id ? byId.get(input._id) : byOptions.get(combinationKey(input.options));
    if (input._id && inputs.findIndex(({ _id }) => _id === input._id) < index) {
      throw invalid(`variants[${index}]._id`, 'Two variants have the same id');
    }
    if (input._id && !stored) {
      const name = variantName(input.options) || input._id;
      throw new Refusal(
        409,
        `This product no longer has the variant ${name}. Open it again, then repeat your edit`,
      );
    }
    const variant = completeVariant(input, index, stored);
    return stored ? { ...variant, stored, quantity: stockFor(product, stored, input) } : variant;
  });
}

/** When a removed variant is added again, its unplaced stock moves to a new retired row, and stays unplaced. */
async function keepUnplaced(trx: Trx, row: Row<'variants'>, actorId: string): Promise<void> {
  const id = newId();
  await trx
    .insertInto('variants')
    .values({ ...row, id })
    .execute();
  await recordMoves(trx, [{ productId: row.product_id, variantId: id, change: row.stock }], 'edit', actorId);
}

/**
 * A variant that is left out is retired, and its stock written off. A combination that comes back reuses its
 * old row, so its history continues and carts that hold it work again.
 */
export async function saveVariants(
  trx: Trx,
  productId: string,
  planned: PlannedVariant[],
  actorId: string,
): Promise<void> {
  const rows = await trx.selectFrom('variants').selectAll().where('product_id', '=', productId).execute();
  const retired = new Map(
    rows
      .filter((row) => row.retired_at !== null)
      .map((row) => [combinationKey(JSON.parse(row.options) as Variant['options']), row]),
  );
  // Retire them all first, so that two can swap their SKUs.
  await trx
    .updateTable('variants')
    .set({ retired_at: Date.now() })
    .where('product_id', '=', productId)
    .where('retired_at', 'is', null)
    .execute();

  const changes = new Map(rows.filter((row) => row.retired_at === null).map((row) => [row.id, -row.stock]));
  const opening: StockMove[] = [];
  for (const [position, variant] of planned.entries()) {
    const columns = variantColumns(variant, position);
    const row =
      rows.find(({ id }) => id === variant.stored?._id) ?? retired.get(combinationKey(variant.options));
    if (row) {
      if (row.retired_at !== null && row.stock > 0) await keepUnplaced(trx, row, actorId);
      await trx
        .updateTable('variants')
        .set({ ...columns, retired_at: null })
        .where('id', '=', row.id)
        .execute();
      changes.set(row.id, variant.quantity - row.stock);
    } else {
      const id = newId();
      await trx
        .insertInto('variants')
        .values({ id, product_id: productId, ...columns, stock: variant.quantity })
        .execute();
      opening.push({ productId, variantId: id, change: variant.quantity });
    }
  }
  const moves = [...changes].map(([variantId, change]) => ({ productId, variantId, change }));
  await moveStock(
    trx,
    moves.filter(({ change }) => change !== 0),
    'edit',
    actorId,
  );
  await recordMoves(trx, opening, 'opening', actorId);
}
