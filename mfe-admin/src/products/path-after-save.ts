import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingPath, PATHS } from '@haat/shared-contracts/paths';

/** A page that shows the product. */
export function pathAfterSave({ draft, categoryObj }: Product): string {
  return draft ? `${PATHS.manageProducts}?state=draft` : listingPath(categoryObj.name);
}
