import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductChange, ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import type { VariantInput } from '@haat/shared-contracts/catalog/variant-inputs';
import { combinationKey } from '@haat/shared-contracts/catalog/variant-rules';
import { labelOf } from './combinations';
import { picturedOption, productFormSchema, valuesOf, type TypedProduct } from './product-values';

/** A picture that has been removed since it was chosen counts as none. */
function pictureOf({ options, images }: TypedProduct, keys: string[]): string | undefined {
  const place = picturedOption(options);
  const picture = options[place]?.values.find(({ key }) => key === keys[place])?.picture;
  return images.find((image) => image === picture);
}

function variantsOf(typed: TypedProduct): VariantInput[] {
  const { options, rows, sku, price, mrp, quantity, weight } = typed;
  if (rows.length === 0) return [{ options: {}, sku, price, mrp, quantity, weight }];
  return rows.map((row) => ({
    _id: row._id,
    sku: row.sku,
    price: row.price,
    mrp: row.mrp,
    quantity: row.quantity,
    weight: row.weight,
    imageUrl: pictureOf(typed, row.values) ?? null,
    options: Object.fromEntries(
      options.map((option, index) => [option.name, labelOf(option, row.values[index])]),
    ),
  }));
}

function differing<Fields extends object>(seen: object, typed: Fields): Partial<Fields> {
  const before = new Map(Object.entries(seen));
  const changed = Object.entries(typed).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(before.get(field)),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}

/** A product with one picture and no options is described by its top-level fields alone. */
export function inputOf(typed: TypedProduct): ProductInput {
  const {
    categoryId,
    subCategoryId,
    title,
    brand,
    description,
    images,
    details,
    tax,
    draft,
    sku,
    price,
    mrp,
    quantity,
    weight,
  } = typed;
  return {
    categoryId,
    subCategoryId,
    title,
    brand,
    description,
    details,
    tax,
    draft,
    ...(images.length > 1 ? { images } : { imageUrl: images[0] }),
    ...(typed.rows.length > 0 ? { variants: variantsOf(typed) } : { sku, price, mrp, quantity, weight }),
  };
}

/** A new stock is sent with the stock that the editor saw, and the server refuses it if that has moved. */
function editsOf<Fields extends { quantity?: number }>(
  seen: Fields,
  typed: Fields,
): Partial<Fields> & { expectedQuantity?: number } {
  const edits = differing(seen, typed);
  return edits.quantity === undefined ? edits : { ...edits, expectedQuantity: seen.quantity };
}

/** Only what differs, so a save undoes no sale and no one else's edit. */
export function changesBetween(product: Product, typed: TypedProduct): ProductChange {
  const seen = productFormSchema.cast(valuesOf(product));
  const [before, after] = [inputOf(seen), inputOf(typed)];
  if (seen.images.length > 1 && !after.images)
    Object.assign(after, { imageUrl: undefined, images: typed.images });
  const editedDetails = differing(seen.details, typed.details);
  const details = Object.keys(editedDetails).length > 0 ? editedDetails : undefined;
  if (!before.variants && !after.variants) return { ...editsOf(before, after), details };

  const stored = variantsOf(seen);
  const variants = variantsOf(typed).map((variant) => {
    // The server pairs a variant that has no id by its options, so its stock too is sent with what the editor saw.
    const was = variant._id
      ? stored.find(({ _id }) => _id === variant._id)
      : stored.find(
          ({ _id, options }) =>
            combinationKey(options) === combinationKey(variant.options) &&
            !typed.rows.some((row) => row._id === _id),
        );
    return was ? { ...editsOf(was, variant), _id: was._id, options: variant.options } : variant;
  });
  const unchanged =
    JSON.stringify(variants) === JSON.stringify(stored.map(({ _id, options }) => ({ _id, options })));
  const noFigures = {
    sku: undefined,
    price: undefined,
    mrp: undefined,
    quantity: undefined,
    weight: undefined,
  };
  const others = { ...differing(before, after), ...noFigures, details, variants: undefined };
  if (unchanged) return others;
  // Gaining or losing options moves the whole stock to new variants, so that too is sent with what the editor saw.
  const total = before.variants && after.variants ? {} : { expectedQuantity: product.quantity };
  return { ...others, ...total, variants, expectedVariants: product.variants.map(({ _id }) => _id) };
}
