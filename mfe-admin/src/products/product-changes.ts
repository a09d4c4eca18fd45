import type { Product } from '@haat/shared-contracts/entities';
import type { ProductChange, ProductInput } from '@haat/shared-contracts/schemas/product';

export function inputOf(product: Product): ProductInput {
  const { title, description, imageUrl, brand, price, quantity, categoryObj, subCategoryObj } = product;
  return {
    title,
    description,
    imageUrl,
    brand,
    price,
    quantity,
    categoryId: categoryObj._id,
    subCategoryId: subCategoryObj._id,
  };
}

/**
 * Only the fields that differ, so a save undoes no sale and no one else's edit.
 * A new stock goes with the stock that the editor saw, and the server refuses it if that has moved.
 */
export function changesBetween(seen: ProductInput, typed: ProductInput): ProductChange {
  const changed = Object.entries(typed).filter(
    ([field, value]) => value !== seen[field as keyof ProductInput],
  );
  const changes: ProductChange = Object.fromEntries(changed);
  return changes.quantity === undefined ? changes : { ...changes, expectedQuantity: seen.quantity };
}
