/**
 * A change can say a thing twice: `price` and `variants`, `imageUrl` and `images`. A client that knows only plain
 * products sends all of them back as it read them, with `updatedAt`, and means only the top-level ones.
 */

import type { Product } from '@haat/shared-contracts/entities';
import type { ProductChange } from '@haat/shared-contracts/schemas/product';
import type { VariantInput } from '@haat/shared-contracts/schemas/variant';
import { invalid } from '../http/refusal';
import { tidyVariants } from './check-variants';

export interface MeantChange extends ProductChange {
  images: string[];
  variants: VariantInput[];
}

function meantImages(product: Product, { imageUrl, images = product.images }: ProductChange): string[] {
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
}

function withTopLevel(product: Product, change: ProductChange, variant: VariantInput): VariantInput {
  const { sku = variant.sku, mrp = variant.mrp, price, quantity, expectedQuantity } = change;
  const stock =
    quantity === undefined || variant.expectedQuantity !== undefined ? {} : { quantity, expectedQuantity };
  return {
    ...variant,
    sku,
    mrp,
    price: price === product.price ? (variant.price ?? price) : (price ?? variant.price),
    ...stock,
  };
}

function listedVariants(product: Product, { variants, updatedAt }: ProductChange): VariantInput[] {
  if (!variants) return product.variants.map(({ _id, options }) => ({ _id, options }));
  if (updatedAt === undefined) return tidyVariants(variants);
  // A sale does not move `updatedAt`, so a stock that was merely read may be stale, and must not undo one.
  return tidyVariants(variants).map((variant) =>
    variant._id && variant.expectedQuantity === undefined ? { ...variant, quantity: undefined } : variant,
  );
}

export function readChange(product: Product, sent: ProductChange): MeantChange {
  const stale = sent.updatedAt !== undefined && sent.updatedAt !== product.updatedAt;
  const change = stale
    ? {
        ...sent,
        variants: undefined,
        images: undefined,
        draft: undefined,
        details: undefined,
        tax: undefined,
      }
    : sent;
  const variants = listedVariants(product, change);
  const [only, another] = variants;
  const single = only && !another && (product.variants.length === 1 || sent.updatedAt === undefined);
  if (!single) refuseTopLevel(product, sent);
  return {
    ...change,
    images: meantImages(product, change),
    variants: single ? [withTopLevel(product, change, only)] : variants,
  };
}
