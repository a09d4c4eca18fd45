import { LIMITS } from '@haat/shared-contracts/limits';
import { toPaise, toRupees } from '@haat/shared-contracts/money';
import type { AppliedRule } from '@haat/shared-contracts/tax-rules';
import { combinationKey, costUnder, mrpFault, optionNameFault } from '@haat/shared-contracts/variant-rules';
import { variantName } from '@haat/shared-contracts/variants';
import type { SheetProduct, SheetVariant } from '../sheets/sheet-products';
import { matchVariants, optionsOf, optionSpeller } from './match-variants';
import type { Planning, VariantColumns } from './planning';
import { withoutZeros } from './sku-key';

export interface PlannedVariant {
  /** The product's row, for a variant that the file leaves out. */
  row: number;
  before?: VariantColumns;
  after: VariantColumns;
}

/** Such a row only describes its product. */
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
  { row, stock }: SheetVariant,
  before?: VariantColumns,
): number {
  if (!before) {
    if ((stock ?? options.stock) === undefined) findings.recurring('noStock', row);
    return stock ?? options.stock ?? 0;
  }
  if (stock === undefined || stock === before.stock) return before.stock;
  if (!options.overwriteStock) findings.recurring('stockKept', row);
  return options.overwriteStock ? stock : before.stock;
}

function skuOf({ sku }: SheetVariant, before?: VariantColumns): string | null {
  if (before?.sku && sku === withoutZeros(before.sku)) return before.sku;
  return sku ?? before?.sku ?? null;
}

function keepsOptions({ options = {} }: SheetVariant, before?: VariantColumns): boolean {
  return Object.keys(options).length === 0 || JSON.stringify(options) === before?.options;
}

interface Holder {
  id: string;
  stored: VariantColumns[];
  retired: string[];
  rule: AppliedRule;
}

/** Every variant that the product will have: those that the file leaves out stay, and new ones follow them. */
export function planVariants(
  planning: Planning,
  product: SheetProduct,
  { id: productId, stored, retired, rule }: Holder,
): PlannedVariant[] {
  const matches = stored.length > 0 ? matchVariants(product.variants, stored) : undefined;
  const respelled = [...(matches ?? [])].flatMap(([given, before]) =>
    keepsOptions(given, before) ? [] : before,
  );
  let spell: ReturnType<typeof optionSpeller> | undefined;
  const planned: PlannedVariant[] = stored.map((before) => ({ row: product.row, before, after: before }));

  for (const given of product.variants) {
    const before = matches?.get(given);
    if (!before && matches && saysNothing(given)) continue;
    const { row, options = {}, mrpPaise, listPricePaise } = given;
    // An old export must not put back on sale, with its old stock, what the merchant has removed.
    if (!before && given.id && retired.includes(given.id)) {
      planning.findings.skip(
        row,
        'The product no longer has this variant. To add it again, clear its Variant ID',
      );
      continue;
    }
    let optionsText = before?.options ?? '{}';
    if (!keepsOptions(given, before)) {
      spell ??= optionSpeller(
        stored,
        stored.filter((variant) => !respelled.includes(variant)),
      );
      optionsText = JSON.stringify(spell(options));
    }
    const price = given.pricePaise ?? before?.price_paise ?? 0;
    let mrp = mrpPaise === undefined ? (before?.mrp_paise ?? null) : mrpPaise;
    if (listPricePaise !== undefined) {
      mrp =
        listPricePaise && listPricePaise > toPaise(costUnder(rule, toRupees(price), planning.taxIncluded))
          ? listPricePaise
          : null;
    }
    const after: VariantColumns = {
      id: before?.id ?? planning.newVariantId(),
      product_id: productId,
      position: before?.position ?? (planned.at(-1)?.after.position ?? -1) + 1,
      options: optionsText,
      sku: skuOf(given, before),
      price_paise: price,
      mrp_paise: mrp,
      stock: stockOf(planning, given, before),
    };
    planned[before ? stored.indexOf(before) : planned.length] = { row, before, after };
  }
  return planned;
}

function checkOptions({ findings }: Planning, variants: PlannedVariant[]): void {
  // Those that stay as they are come first, so that it is a row of the file that is named.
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
    const tooDear = mrp && mrpFault({ price: toRupees(price), mrp: toRupees(mrp) }, rule, taxIncluded);
    if (tooDear)
      findings.problem(row, 'price', [variantName(optionsOf(after)), tooDear].filter(Boolean).join(': '));
  }
}
