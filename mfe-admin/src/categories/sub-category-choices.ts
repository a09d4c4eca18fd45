import type { Named } from '@haat/shared-contracts/api/reply-fields';
import type { Category } from '@haat/shared-contracts/catalog/product';

/** Named with their category, since two categories may each have a sub-category of one name. */
export function subCategoryChoices(category: Category): Named[] {
  return category.subCategories.map(({ _id, name }) => ({ _id, name: `${category.name} › ${name}` }));
}
