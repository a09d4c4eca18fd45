import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import type { Filters } from '../listing/listing-choices';

export type VariantFilters = Pick<Filters, 'option' | 'minPrice' | 'maxPrice' | 'inStock'>;

function hasOptions({ options }: Variant, chosen: string[]): boolean {
  return Object.entries(options).every(([name, value]) => {
    const wanted = chosen.filter((option) => option.startsWith(`${filterKey(name)}:`));
    return wanted.length === 0 || wanted.includes(`${filterKey(name)}:${filterKey(value)}`);
  });
}

/** The variants that match a listing's filters, or all of them if the product has changed and none matches. */
export function matchingVariants({ variants }: Product, filters?: VariantFilters): Variant[] {
  if (!filters || variants.length === 1) return variants;
  const { option, minPrice, maxPrice, inStock } = filters;
  const chosen = option.map(filterKey);
  const matching = variants.filter(
    (variant) =>
      variant.price >= (minPrice ?? 0) &&
      variant.price <= (maxPrice ?? Infinity) &&
      (!inStock || variant.quantity > 0) &&
      (chosen.length === 0 || hasOptions(variant, chosen)),
  );
  return matching.length > 0 ? matching : variants;
}
