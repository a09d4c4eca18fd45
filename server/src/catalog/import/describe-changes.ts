/** What an import changes in a product, with the old value and the new. */

import { counted } from '@haat/shared-contracts/text/counted';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { SHEET_FIELDS } from '@haat/shared-contracts/imports/columns';
import type { AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { optionsOf } from './match-variants';
import type { PlannedVariant } from './plan-variants';
import type { ProductColumns, VariantColumns } from './planning';
import type { PriceBasis } from './price-basis';
import type { Shelf } from './sub-categories';

export interface Change {
  field: string;
  /** The old and the new value, for the report's version. */
  values: string;
  /** A function, because few of a large file's changes are shown. */
  text: () => string;
  /** It renames or moves the product, or takes a value away. */
  drastic: boolean;
}

/** A product before the import, or after it. */
export interface ProductState {
  columns: ProductColumns;
  shelf: Shelf;
  rule: AppliedRule;
  images: string[];
}

const NO_CHANGES: Change[] = [];
const SHOWN_LENGTH = 80;
/** How much of what two long texts share is shown before they part. */
const SHARED_LENGTH = 20;
const TEXT_COLUMNS = [
  ['title', SHEET_FIELDS.title],
  ['brand', SHEET_FIELDS.brand],
  ['description', SHEET_FIELDS.description],
  ['handle', SHEET_FIELDS.handle],
  ['maker', SHEET_FIELDS.maker],
  ['origin', SHEET_FIELDS.origin],
  ['net_quantity', SHEET_FIELDS.netQuantity],
  ['size_chart', SHEET_FIELDS.sizeChart],
  ['hsn', SHEET_FIELDS.hsn],
] as const;

const DESCRIBED_COLUMNS = [
  ...TEXT_COLUMNS.map(([column]) => column),
  ...(['sub_category_id', 'draft', 'tax_rate', 'step_above_paise', 'step_rate'] as const),
];

function rupees(paise: number | null): string {
  return paise === null ? '' : formatRupees(toRupees(paise));
}

function percent(hundredths: number | null): string {
  return hundredths === null ? '' : `${hundredths / 100}%`;
}

function sentence(field: string, was: string, now: string, variant: string): string {
  return `${field}${variant && ` (${variant})`}: ${was || 'none'} → ${now || 'cleared'}`;
}

function priceChange(field: string, was: number | null, now: number | null, variant = ''): Change[] {
  if (was === now) return NO_CHANGES;
  const text = (): string => sentence(field, rupees(was), rupees(now), variant);
  return [{ field, values: `${variant} ${was} ${now}`, text, drastic: now === null }];
}

function change(field: string, was: string, now: string, drastic = false, variant = ''): Change[] {
  if (was === now) return NO_CHANGES;
  const text = sentence(field, was, now, variant);
  return [{ field, values: text, text: () => text, drastic: drastic || !now }];
}

/** Long texts are shown from just before their first difference. */
function textChange(field: string, was: string, now: string, drastic = false, variant = ''): Change[] {
  if (was === now) return NO_CHANGES;
  const [old, fresh] = [Array.from(was), Array.from(now)];
  let shared = 0;
  while (shared < old.length && old[shared] === fresh[shared]) shared++;
  const from = shared < SHOWN_LENGTH - SHARED_LENGTH ? 0 : shared - SHARED_LENGTH;
  const shown = (letters: string[]): string => {
    const part = letters.slice(from, from + SHOWN_LENGTH).join('');
    return part && `"${from > 0 ? '…' : ''}${part}${letters.length > from + SHOWN_LENGTH ? '…' : ''}"`;
  };
  return change(field, shown(old), shown(fresh), drastic, variant);
}

function placeOf({ category, subCategory }: Shelf): string {
  return `${category.name} > ${subCategory.name}`;
}

function describeRule({ rate, stepAbove, stepRate, hsn }: AppliedRule): string {
  const step = stepAbove === null ? '' : ` (${stepRate}% above ${formatRupees(stepAbove)})`;
  return `${rate}%${step} with ${hsn ? `HSN ${hsn}` : 'no HSN'}`;
}

function pictureChanges(was: string[], now: string[]): Change[] {
  if (was.join('\n') === now.join('\n')) return [];
  const [removed, added] = [was.filter((url) => !now.includes(url)), now.filter((url) => !was.includes(url))];
  const list = (urls: string[]): string =>
    urls.length > 2 ? `${urls[0]} and ${urls.length - 1} more` : urls.join(' and ');
  const parts = [removed.length > 0 && `removes ${list(removed)}`, added.length > 0 && `adds ${list(added)}`];
  const text = `${SHEET_FIELDS.images}: ${parts.filter(Boolean).join(', ') || 'a new order'}`;
  return [{ field: SHEET_FIELDS.images, values: text, text: () => text, drastic: removed.length > 0 }];
}

export function productChanges(before: ProductState, after: ProductState): Change[] {
  const [was, now] = [before.columns, after.columns];
  const pictures = pictureChanges(before.images, after.images);
  // Most rows of a large file change only a price.
  if (DESCRIBED_COLUMNS.every((column) => was[column] === now[column])) return pictures;
  return [
    ...TEXT_COLUMNS.flatMap(([column, field]) =>
      textChange(field, was[column] ?? '', now[column] ?? '', column === 'title'),
    ),
    ...change(SHEET_FIELDS.category, placeOf(before.shelf), placeOf(after.shelf), true),
    ...change(SHEET_FIELDS.status, was.draft ? 'Draft' : 'Live', now.draft ? 'Draft' : 'Live', true),
    ...change(SHEET_FIELDS.taxRate, percent(was.tax_rate), percent(now.tax_rate)),
    ...priceChange(SHEET_FIELDS.stepAbove, was.step_above_paise, now.step_above_paise),
    ...change(SHEET_FIELDS.stepRate, percent(was.step_rate), percent(now.step_rate)),
    ...change('Tax charged', describeRule(before.rule), describeRule(after.rule), true),
    ...pictures,
  ];
}

function nameOf(variant: VariantColumns): string {
  return variant.options === '{}' ? '' : variantName(optionsOf(variant));
}

function describeOptions(variant: VariantColumns): string {
  return Object.entries(optionsOf(variant))
    .map((pair) => pair.join(' '))
    .join(', ');
}

export function variantChanges(
  { before, after }: PlannedVariant,
  rules: [was: AppliedRule, now: AppliedRule],
  prices: PriceBasis,
): Change[] {
  const cost = prices.costOf(rules[1], after.price_paise);
  if (!before) {
    const text = `New variant ${nameOf(after)}: ${rupees(after.price_paise)}, ${counted(after.stock, 'piece')}, a buyer pays ${rupees(cost)}`;
    return [{ field: 'New variant', values: text, text: () => text, drastic: false }];
  }
  const name = nameOf(before);
  return [
    ...textChange(SHEET_FIELDS.sku, before.sku ?? '', after.sku ?? '', before.sku !== null, name),
    ...(before.options === after.options
      ? []
      : change('Options', describeOptions(before), describeOptions(after), true)),
    ...priceChange(SHEET_FIELDS.price, before.price_paise, after.price_paise, name),
    ...priceChange('A buyer pays', prices.costOf(rules[0], before.price_paise), cost, name),
    ...priceChange(SHEET_FIELDS.mrp, before.mrp_paise, after.mrp_paise, name),
    ...change(SHEET_FIELDS.stock, String(before.stock), String(after.stock), false, name),
  ];
}
