import { combinationKey, mrpFault, optionNameFault } from '@haat/shared-contracts/catalog/variant-rules';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { LIMITS } from '@haat/shared-contracts/limits';
import { toRupees } from '@haat/shared-contracts/money';
import type { AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { matchVariants, optionsOf, optionSpeller, wasRemoved } from './match-variants';
import type { Planning } from './planning';
import type { SheetProduct, SheetVariant } from './sheets/sheet-products';
import { withoutZeros } from './sku-key';
import type { VariantColumns } from './stored-products';

export interface PlannedVariant {
  /** The product's row, for a variant that the file leaves out. */
  row: number;
  before?: VariantColumns;
  after: VariantColumns;
}

/** True of a row that has only product fields, and no variant's. */
function saysNothing({ sku, options, pricePaise, mrpPaise, listPricePaise, stock }: SheetVariant): boolean {
  return (
    !sku &&
    !combinationKey(options ?? {}) &&
    !pricePaise &&
    !mrpPaise &&
    !listPricePaise &&
    stock === undefined
  );
}

function stockOf(
  { options, findings }: Planning,
  { row, stock, untrackedStock }: SheetVariant,
  before?: VariantColumns,
): number {
  if (!before) {
    const opening = stock ?? options.stock ?? untrackedStock;
    if (opening === undefined) findings.recurring('noStock', row);
    else if (untrackedStock !== undefined) findings.recurring('untracked', row);
    return opening ?? 0;
  }
  if (stock === undefined || stock === before.stock) return before.stock;
  if (!options.overwriteStock) findings.recurring('stockKept', row);
  return options.overwriteStock ? stock : before.stock;
}

function skuOf(
  { format, skuHolders, findings }: Planning,
  { row, sku }: SheetVariant,
  productId: string,
  before?: VariantColumns,
): string | null {
  if (format !== 'haat' && sku && (skuHolders.get(sku) ?? productId) !== productId) {
    findings.note(
      row,
      'sku',
      `Another product in the shop has the SKU ${sku}, so this row is imported without it`,
    );
    return before?.sku ?? null;
  }
  if (before?.sku && sku === withoutZeros(before.sku)) return before.sku;
  return sku ?? before?.sku ?? null;
}

function keepsOptions({ options = {} }: SheetVariant, before?: VariantColumns): boolean {
  if (Object.keys(options).length === 0) return true;
  return before !== undefined && combinationKey(options) === combinationKey(optionsOf(before));
}

/** Another shop's list price is the MRP if it is above the cost. Otherwise the stored MRP stays, unless the cost exceeds it. */
function mrpOf(
  { mrpPaise, listPricePaise }: SheetVariant,
  cost: () => number,
  before?: VariantColumns,
): number | null {
  const kept = before?.mrp_paise ?? null;
  if (listPricePaise === undefined) return mrpPaise === undefined ? kept : mrpPaise;
  if (listPricePaise > cost()) return listPricePaise;
  return kept !== null && kept >= cost() ? kept : null;
}

interface ParentProduct {
  id: string;
  title: string;
  stored: VariantColumns[];
  retired: VariantColumns[];
  rule: AppliedRule;
  images: string[];
}

/** Every variant that the product will have: those that the file leaves out stay, and new ones follow them. */
export function planVariants(
  planning: Planning,
  product: SheetProduct,
  { id: productId, title, stored, retired, rule, images }: ParentProduct,
): PlannedVariant[] {
  const matches = stored.length > 0 ? matchVariants(product.variants, stored) : undefined;
  let spell: ReturnType<typeof optionSpeller> | undefined;
  const planned: PlannedVariant[] = stored.map((before) => ({ row: product.row, before, after: before }));

  for (const given of product.variants) {
    const before = matches?.get(given);
    if (!before && matches && saysNothing(given)) continue;
    const { row, options = {} } = given;
    // An old file must not put back on sale, with its old stock, what the merchant has removed.
    if (!before && wasRemoved(given, retired)) {
      const name = variantName(options) || given.sku;
      planning.findings.skip(
        row,
        `${title} no longer has ${name ? `the variant ${name}` : 'this variant'}. To sell it again, add it in Edit Product`,
      );
      continue;
    }
    let optionsText = before?.options ?? '{}';
    if (!keepsOptions(given, before)) {
      spell ??= optionSpeller(stored, planning.spellings);
      optionsText = JSON.stringify(spell(options));
    }
    const price = planning.prices.priceOf({ title, given, before, rule }) ?? before?.price_paise ?? 0;
    const after: VariantColumns = {
      id: before?.id ?? planning.newVariantId(),
      product_id: productId,
      position: before?.position ?? (planned.at(-1)?.after.position ?? -1) + 1,
      options: optionsText,
      sku: skuOf(planning, given, productId, before),
      price_paise: price,
      mrp_paise: mrpOf(given, () => planning.prices.costOf(rule, price), before),
      stock: stockOf(planning, given, before),
      image_url: images.find((url) => url === given.image) ?? before?.image_url ?? null,
      weight_grams: given.weight === undefined ? (before?.weight_grams ?? null) : given.weight,
    };
    planned[before ? stored.indexOf(before) : planned.length] = { row, before, after };
  }
  return planned;
}

function checkOptions({ findings }: Planning, variants: PlannedVariant[]): void {
  // Unchanged variants come first, so that a clash is reported on the row that causes it.
  const stays = ({ before, after }: PlannedVariant): number => Number(before?.options === after.options);
  const seen = new Set<string>();
  let wanted: string | undefined;
  for (const { row, after } of variants.toSorted((a, b) => stays(b) - stays(a))) {
    const options = optionsOf(after);
    const names = Object.keys(options).join(', ');
    wanted ??= names;
    let fault: string | undefined;
    if (names !== wanted && !wanted) {
      fault =
        "The product has no options in the shop. Add them in its form first, or give one of its rows the product's SKU";
    } else if (names !== wanted) {
      fault = `The product's variants differ by ${wanted}, so the row needs ${names ? 'the same options' : 'that, or the SKU of one of them'}`;
    } else if (seen.has(combinationKey(options))) {
      fault = names
        ? `The product already has the variant ${variantName(options)}`
        : 'Rows of one product need an option, such as Size, to tell them apart';
    }
    if (fault) findings.problem(row, 'option1Value', fault);
    seen.add(combinationKey(options));
  }
}

/** The rules of the product form, for a product that is added or changed. */
export function checkVariants(planning: Planning, variants: PlannedVariant[], rule: AppliedRule): void {
  const { findings, taxIncluded } = planning;
  const tooMany = variants[LIMITS.variants];
  if (tooMany)
    findings.problem(tooMany.row, 'option1Value', `A product can have at most ${LIMITS.variants} variants`);
  if (variants.length > 1) checkOptions(planning, variants);

  for (const { row, before, after } of variants) {
    const { sku, price_paise: price, mrp_paise: mrp } = after;
    if (price === 0) findings.lacks(row, 'price');
    if (sku && sku !== before?.sku) {
      if (planning.skuHolders.has(sku)) planning.skusWanted.push({ row, sku });
      if (before?.sku) planning.skusGivenUp.add(before.sku);
    }
    const badName =
      after.options === '{}' ? undefined : Object.keys(optionsOf(after)).map(optionNameFault).find(Boolean);
    if (badName) findings.problem(row, 'option1Name', badName);
    const aboveMrp = mrp && mrpFault({ price: toRupees(price), mrp: toRupees(mrp) }, rule, taxIncluded);
    if (aboveMrp)
      findings.problem(row, 'price', [variantName(optionsOf(after)), aboveMrp].filter(Boolean).join(': '));
  }
}
