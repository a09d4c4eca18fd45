import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import type { ProductChange } from '@haat/shared-contracts/catalog/product-inputs';

const FIGURES = ['sku', 'price', 'mrp'] as const;
const DETAIL_KEYS = DETAIL_FIELDS.map(({ key }) => key);

/** Those of `fields` that the change sets, as they were seen. */
function overwritten<Field extends string>(
  seen: Record<Field, unknown>,
  change: Partial<Record<NoInfer<Field>, unknown>>,
  fields: readonly Field[],
): object {
  return Object.fromEntries(
    fields.filter((field) => change[field] !== undefined).map((field) => [field, seen[field]]),
  );
}

function variantBasedOn(variant: Variant, change: ProductChange): object {
  const { _id, options, quantity } = variant;
  const edit = change.variants ? change.variants.find((each) => each._id === _id) : change;
  if (edit) return { _id, options, ...overwritten(variant, edit, FIGURES) };
  // The editor agreed to write off this many. Where the whole stock moves, `expectedQuantity` guards it.
  return change.expectedQuantity === undefined ? { _id, options, quantity } : { _id, options };
}

/** What a change overwrites, as the editor saw it. A sale, or an edit of another field, does not block it. */
export function changeBasedOn(seen: Product, change: ProductChange): BasedOn {
  const setsVariants = [change.variants, change.quantity, change.sku, change.price, change.mrp].some(
    (field) => field !== undefined,
  );
  return {
    ...overwritten(seen, change, ['title', 'brand', 'description', 'draft', 'tax']),
    ...(change.details && {
      details: overwritten(seen.details, change.details, DETAIL_KEYS),
    }),
    ...((change.images ?? change.imageUrl) && { images: seen.images }),
    ...((change.categoryId ?? change.subCategoryId) && {
      categoryObj: { name: seen.categoryObj.name },
      subCategoryObj: { name: seen.subCategoryObj.name },
    }),
    ...(setsVariants && { variants: seen.variants.map((variant) => variantBasedOn(variant, change)) }),
  };
}
