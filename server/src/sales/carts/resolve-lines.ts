import type { Variant } from '@haat/shared-contracts/catalog/product';
import type { LineInput } from '@haat/shared-contracts/orders/inputs';
import { isOnSale, loadProductsToSell, type TaxedProduct } from '../../catalog/products/products';
import type { Db } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';

export interface ResolvedLine {
  productId: string;
  /** Empty when the line named none and its product never existed. */
  variantId: string;
  count: number;
  /** The prices that the client says it showed. */
  shownPrices: number[];
  /** Absent when the product never existed, or has no such variant. */
  goods?: TaxedProduct & { variant: Variant; onSale: boolean };
}

/** A client's lines with today's goods: one per variant, in the order given, with repeats added together. */
export async function resolveLines(db: Db, inputs: LineInput[]): Promise<ResolvedLine[]> {
  const products = await loadProductsToSell(
    db,
    inputs.map((input) => input.product),
  );
  const lines = new Map<string, ResolvedLine>();

  for (const [index, input] of inputs.entries()) {
    const stored = products.get(input.product);
    const variants = stored?.product.variants ?? [];
    if (!input.variant && variants.length > 1) {
      throw invalid(`products[${index}].variant`, 'Variant is required for a product that has several');
    }
    const variantId = input.variant || (variants[0]?._id ?? '');
    const variant = variants.find(({ _id }) => _id === variantId);
    const key = `${input.product}/${variantId}`;
    const line = lines.get(key) ?? {
      productId: input.product,
      variantId,
      count: 0,
      shownPrices: [],
      goods: stored && variant && { ...stored, variant, onSale: isOnSale(stored.product) },
    };
    line.count += input.count;
    if (input.price !== undefined) line.shownPrices.push(input.price);
    lines.set(key, line);
  }
  return [...lines.values()];
}
