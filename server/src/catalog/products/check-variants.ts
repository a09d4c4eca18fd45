import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Variant } from '@haat/shared-contracts/catalog/product';
import type { VariantInput } from '@haat/shared-contracts/catalog/variant-inputs';
import { mrpFault, variantsFault } from '@haat/shared-contracts/catalog/variant-rules';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { toPaise } from '@haat/shared-contracts/money';
import type { AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { batchesOf } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { withOneSpelling } from './spellings';

/** A variant as it is to be saved. */
export type CompleteVariant = Pick<
  Variant,
  'options' | 'sku' | 'price' | 'mrp' | 'quantity' | 'imageUrl' | 'weight'
>;

/** Trims the options, gives each one spelling, and puts them in the first variant's order. */
export function tidyVariants(variants: VariantInput[], stored: Variant[] = []): VariantInput[] {
  const order = Object.keys(variants[0]?.options ?? {}).map(filterKey);
  const trimmed = variants.map((variant) => {
    const pairs = Object.entries(variant.options).map(
      ([name, value]) => [name.trim(), String(value).trim()] as const,
    );
    pairs.sort(([a], [b]) => order.indexOf(filterKey(a)) - order.indexOf(filterKey(b)));
    return { ...variant, options: Object.fromEntries(pairs) };
  });
  return withOneSpelling(trimmed, stored);
}

/** What the input leaves out comes from the stored variant, if there is one. */
export function completeVariant(input: VariantInput, index: number, stored?: Variant): CompleteVariant {
  const {
    options,
    sku = stored?.sku,
    mrp = stored?.mrp,
    price = stored?.price,
    quantity = stored?.quantity,
    imageUrl = stored?.imageUrl,
    weight = stored?.weight,
  } = input;
  if (price === undefined) throw invalid(`variants[${index}].price`, 'Price is required');
  if (quantity === undefined) throw invalid(`variants[${index}].quantity`, 'Quantity is required');
  return {
    options,
    sku: sku || null,
    mrp: mrp ?? null,
    price,
    quantity,
    imageUrl: imageUrl || null,
    weight: weight ?? null,
  };
}

export function checkVariants(variants: CompleteVariant[], rule: AppliedRule, taxIncluded: boolean): void {
  const fault = variantsFault(variants);
  if (fault) throw invalid(`variants[${fault.index}].${fault.field}`, fault.message);
  for (const [index, variant] of variants.entries()) {
    const message = mrpFault(variant, rule, taxIncluded);
    if (!message) continue;
    const name = variantName(variant.options);
    throw name
      ? new Refusal(400, `${name}: ${message}`, { field: `variants[${index}].price` })
      : invalid('price', message);
  }
}

/** `known` are the product's pictures, and those that this very change removes. */
export function refuseOtherPictures(variants: CompleteVariant[], known: string[]): void {
  const index = variants.findIndex(({ imageUrl }) => imageUrl !== null && !known.includes(imageUrl));
  if (index >= 0)
    throw invalid(`variants[${index}].imageUrl`, "A variant's picture must be one of the product's");
}

/** An archived product keeps its SKUs, so that it can be restored. */
export async function refuseTakenSkus(db: Db, variants: CompleteVariant[], ownerId = ''): Promise<void> {
  for (const skus of batchesOf(
    variants.flatMap(({ sku }) => sku ?? []),
    500,
  )) {
    const taken = await db
      .selectFrom('variants')
      .innerJoin('products', 'products.id', 'variants.product_id')
      .select(['sku', 'title', 'archived_at'])
      .where('sku', 'in', skus)
      .where('sku', 'is not', null)
      .where('retired_at', 'is', null)
      .where('product_id', '!=', ownerId)
      .limit(1)
      .executeTakeFirst();
    if (!taken) continue;
    const where = taken.archived_at === null ? '' : ', which is archived';
    throw new Refusal(409, `The SKU ${taken.sku} already belongs to ${taken.title}${where}`);
  }
}

export function variantColumns(
  { options, sku, price, mrp, imageUrl, weight }: CompleteVariant,
  position: number,
): Pick<
  Row<'variants'>,
  'position' | 'options' | 'sku' | 'price_paise' | 'mrp_paise' | 'image_url' | 'weight_grams'
> {
  return {
    position,
    options: JSON.stringify(options),
    sku,
    price_paise: toPaise(price),
    mrp_paise: mrp === null ? null : toPaise(mrp),
    image_url: imageUrl,
    weight_grams: weight,
  };
}

export function lowestPaise(variants: CompleteVariant[]): number {
  return toPaise(Math.min(...variants.map(({ price }) => price)));
}
