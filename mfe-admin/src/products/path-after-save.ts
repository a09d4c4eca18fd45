import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingPath, PATHS } from '@haat/shared-contracts/paths';

/** The list that shows the product: the drafts, or its category's listing. */
export function pathAfterSave({ draft, categoryObj }: Product): string {
  return draft ? `${PATHS.manageProducts}?state=draft` : listingPath(categoryObj.name);
}
