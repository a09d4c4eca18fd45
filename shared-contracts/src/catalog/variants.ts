import type { CartAdd } from '../events';
import type { Product, ProductOption, Variant } from './product';

/** At or below this, a product says how many are left, and its admins are warned. */
export const LOW_STOCK = 5;

/** Such as 'Red / M'. Empty for a plain product. */
export function variantName(options: Variant['options']): string {
  return Object.values(options).join(' / ');
}

/** Such as 'Cotton Kurta (Red / M)'. */
export function lineName(title: string, options: Variant['options']): string {
  const name = variantName(options);
  return name ? `${title} (${name})` : title;
}

/** Each option and value, in the order in which the variants first use it. */
export function optionsOf(variants: readonly Pick<Variant, 'options'>[]): ProductOption[] {
  const values = new Map<string, Set<string>>();
  for (const { options } of variants) {
    for (const [name, value] of Object.entries(options))
      values.set(name, (values.get(name) ?? new Set()).add(value));
  }
  return [...values].map(([name, set]) => ({ name, values: [...set] }));
}

/** The payload of `cart:add`. */
export function toCartAdd(product: Product, variant: Variant, count = 1): Required<CartAdd> {
  return {
    productId: product._id,
    variantId: variant._id,
    count,
    price: variant.price,
    stock: variant.quantity,
    title: product.title,
    brand: product.brand,
    imageUrl: variant.imageUrl ?? product.imageUrl,
    categoryName: product.categoryObj.name,
    variantName: variantName(variant.options),
    taxRate: variant.taxRate,
    taxIncluded: variant.taxIncluded,
  };
}
