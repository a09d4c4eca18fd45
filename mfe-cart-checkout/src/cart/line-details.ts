import type { CartProduct } from '@haat/shared-contracts/carts/cart';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { DEFAULT_TAX, type Line } from './cart';

/** What a line shows of one of a product's variants. */
export function lineDetails(product: CartProduct, variantId: string): Omit<Line, 'count'> {
  const variant = product.variants.find(({ _id }) => _id === variantId);
  const { taxRate, taxIncluded } = variant ?? DEFAULT_TAX;
  return {
    productId: product._id,
    variantId,
    title: product.title,
    brand: product.brand,
    imageUrl: variant?.imageUrl ?? product.imageUrl,
    categoryName: product.categoryObj.name,
    price: variant?.price ?? product.price,
    stock: variant?.quantity ?? 0,
    available: variant !== undefined,
    taxRate,
    taxIncluded,
    ...(variant && { variantName: variantName(variant.options) || undefined }),
  };
}
