import type { Product } from '@haat/shared-contracts/catalog/product';
import { variantName } from '@haat/shared-contracts/catalog/variants';

/** Flat, with a field for each variant, so that the log keeps only what an edit changed. */
export function auditedProduct(product: Product): object {
  const { title, brand, description, images, draft, details, tax, categoryObj, subCategoryObj } = product;
  const variants = product.variants.flatMap(
    ({ options, sku, price, mrp, quantity, weight, imageUrl }): [string, unknown][] => {
      const name = variantName(options);
      const fields = { sku, price, mrp, quantity, ...(weight && { weight }), ...(imageUrl && { imageUrl }) };
      return name ? [[`Variant ${name}`, fields]] : Object.entries(fields);
    },
  );
  return {
    title,
    brand,
    description,
    category: categoryObj.name,
    subCategory: subCategoryObj.name,
    images,
    draft,
    ...details,
    tax,
    ...Object.fromEntries(variants),
  };
}
