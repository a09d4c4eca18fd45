/** What an import changes in a product, with the old value and the new. */

import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { SHEET_FIELDS } from '@haat/shared-contracts/imports/columns';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import type { AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { counted } from '@haat/shared-contracts/text/counted';
import type { Change } from './findings';
import { optionsOf } from './match-variants';
import type { PlannedVariant } from './plan-variants';
import type { PriceBasis } from './price-basis';
import type { ProductColumns, VariantColumns } from './stored-products';
import type { Placement } from './sub-categories';

/** A product before the import, or after it. */
export interface ProductState {
  columns: ProductColumns;
  placement: Placement;
  rule: AppliedRule;
  images: string[];
}

const NO_CHANGES: Change[] = [];
const SHOWN_LENGTH = 80;
/** How many characters are shown before the first difference of two long texts. */
const SHARED_LENGTH = 20;
const TEXT_COLUMNS = [
  ['title', SHEET_FIELDS.title],
  ['brand', SHEET_FIELDS.brand],
  ['description', SHEET_FIELDS.description],
  ['handle', SHEET_FIELDS.handle],
  ...DETAIL_FIELDS.map(({ column, header }) => [column, header] as const),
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
  return [{ field, values: `${variant} ${was} ${now}`, text, major: now === null }];
}

function change(field: string, was: string, now: string, major = false, variant = ''): Change[] {
  if (was === now) return NO_CHANGES;
  const text = sentence(field, was, now, variant);
  return [{ field, values: text, text: () => text, major: major || !now }];
}

/** Long texts are shown from just before their first difference. */
function textChange(field: string, was: string, now: string, major = false, variant = ''): Change[] {
  if (was === now) return NO_CHANGES;
  const [old, fresh] = [Array.from(was), Array.from(now)];
  let shared = 0;
  while (shared < old.length && old[shared] === fresh[shared]) shared++;
  const from = shared < SHOWN_LENGTH - SHARED_LENGTH ? 0 : shared - SHARED_LENGTH;
  const shown = (letters: string[]): string => {
    const part = letters.slice(from, from + SHOWN_LENGTH).join('');
    return part && `"${from > 0 ? '…' : ''}${part}${letters.length > from + SHOWN_LENGTH ? '…' : ''}"`;
  };
  return change(field, shown(old), shown(fresh), major, variant);
}

function placeOf({ category, subCategory }: Placement): string {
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
  return [{ field: SHEET_FIELDS.images, values: text, text: () => text, major: removed.length > 0 }];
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
    ...change(SHEET_FIELDS.category, placeOf(before.placement), placeOf(after.placement), true),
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
    return [{ field: 'New variant', values: text, text: () => text, major: false }];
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
    ...change(
      SHEET_FIELDS.weight,
      String(before.weight_grams ?? ''),
      String(after.weight_grams ?? ''),
      false,
      name,
    ),
    ...textChange(SHEET_FIELDS.variantImage, before.image_url ?? '', after.image_url ?? '', false, name),
  ];
}
