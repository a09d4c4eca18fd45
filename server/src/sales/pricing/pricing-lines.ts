import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { toPaise } from '@haat/shared-contracts/money';
import type { PricingLine } from '@haat/shared-contracts/pricing/price-order';
import type { TaxedProduct } from '../../catalog/products/products';

export interface SoldLine {
  product: Product;
  variant: Variant;
  count: number;
}

export function pricingLine({ product, variant, count }: SoldLine): PricingLine {
  return {
    productId: product._id,
    categoryIds: [product.categoryObj._id, product.subCategoryObj._id],
    pricePaise: toPaise(variant.price),
    count,
    taxRate: variant.taxRate,
    taxIncluded: variant.taxIncluded,
  };
}

/** A line that may be discounted needs its rule, since a rate that steps with the price looks at the discounted value. */
export type TaxedLine = SoldLine & TaxedProduct;

export function discountableLine(line: TaxedLine): Required<PricingLine> {
  return { ...pricingLine(line), taxRule: line.taxRule };
}
