import type { Product, ProductOption } from '@haat/shared-contracts/catalog/product';
import { toPaise } from '@haat/shared-contracts/money';

/** A product as Vendure is given it. It has none of Haat's ids, so it is the same from one run to the next. */
export interface Goods {
  slug: string;
  title: string;
  description: string;
  /** These two are the slugs of its collections. */
  category: string;
  subCategory: string;
  brand: string;
  origin: string;
  options: ProductOption[];
  variants: { sku: string; values: string[]; paise: number; stock: number }[];
}

function slugOf(...names: string[]): string {
  return names.join(' ').toLowerCase().replace(/\W+/g, '-');
}

export function goodsOf(product: Product, number: number): Goods {
  const { title, description, brand, options, categoryObj, subCategoryObj } = product;
  return {
    slug: slugOf(title, `${number}`),
    title,
    description,
    category: slugOf(categoryObj.name),
    subCategory: slugOf(categoryObj.name, subCategoryObj.name),
    brand,
    origin: product.details.origin,
    options,
    variants: product.variants.map((variant, at) => ({
      sku: `${number}-${at}`,
      values: Object.values(variant.options),
      paise: toPaise(variant.price),
      stock: variant.quantity,
    })),
  };
}
