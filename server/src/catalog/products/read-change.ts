/**
 * A change can give a value twice: `price` and `variants`, `imageUrl` and `images`. A top-level field wins where it
 * differs from the product's, and otherwise the list does.
 */

import { withoutPlaceholder } from '@haat/shared-contracts/catalog/manage-products';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';
import type { VariantInput } from '@haat/shared-contracts/catalog/variant-inputs';
import { invalid } from '../../platform/errors/refusal';
import { tidyVariants } from './check-variants';

export interface ResolvedChange extends ProductChange {
  images: string[];
  variants: VariantInput[];
}

function resolveImages(product: Product, { imageUrl, images = product.images }: ProductChange): string[] {
  if (!imageUrl || imageUrl === product.imageUrl) return [...new Set(images)];
  return [...new Set([imageUrl, ...(images.includes(imageUrl) ? images : images.slice(1))])];
}

/** A figure that only repeats the product's, or sums up the list beside it, changes nothing. */
function refuseTopLevel(product: Product, change: ProductChange): void {
  const { price, quantity, expectedQuantity, variants } = change;
  const lowest = variants && Math.min(...variants.map((each) => each.price ?? Infinity));
  const total = variants?.reduce((sum, each) => sum + (each.quantity ?? 0), 0);
  const refusal = (field: string, label: string): Error =>
    invalid(field, `${label} is set per variant for this product`);
  if (![undefined, product.price, lowest].includes(price)) throw refusal('price', 'Price');
  if (![undefined, product.quantity, expectedQuantity, total].includes(quantity))
    throw refusal('quantity', 'Quantity');
  if (change.sku) throw refusal('sku', 'SKU');
  if (change.mrp) throw refusal('mrp', 'MRP');
  if (change.weight) throw refusal('weight', 'Weight');
}

function withTopLevel(product: Product, change: ProductChange, variant: VariantInput): VariantInput {
  const {
    sku = variant.sku,
    mrp = variant.mrp,
    weight = variant.weight,
    price,
    quantity,
    expectedQuantity,
  } = change;
  const listWins =
    quantity === undefined ||
    (variant.quantity !== undefined && [product.quantity, expectedQuantity].includes(quantity)) ||
    variant.expectedQuantity !== undefined;
  return {
    ...variant,
    sku,
    mrp,
    weight,
    price: price === product.price ? (variant.price ?? price) : (price ?? variant.price),
    ...(listWins ? {} : { quantity, expectedQuantity }),
  };
}

export function readChange(product: Product, change: ProductChange): ResolvedChange {
  const variants = change.variants
    ? tidyVariants(change.variants, product.variants)
    : product.variants.map(({ _id, options }) => ({ _id, options }));
  const [only, another] = variants;
  const single = only && !another;
  if (!single) refuseTopLevel(product, change);
  return {
    ...change,
    images: withoutPlaceholder(resolveImages(product, change)),
    variants: single ? [withTopLevel(product, change, only)] : variants,
  };
}
