import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import { OPTION_COLUMNS } from './find-header';
import { sellableVariants } from './other-shop-variants';
import { readVariantPicture } from './read-pictures';
import { readVariant } from './read-variant';
import { readWeight } from './read-weight';
import { saleIsOn } from './sale-dates';
import type { SheetVariant } from './sheet-products';
import type { Table } from './table';

type Choice = [name: string, value: string];

/** WooCommerce separates a list with commas, and writes a comma within an item as `\,`. */
export function listIn(text = ''): string[] {
  return text
    .split(/(?<!\\),/)
    .map((item) => item.replaceAll('\\,', ',').trim())
    .filter(Boolean);
}

/** The values of each attribute that a row names. */
function attributesOf(table: Table, line: Line): Map<string, string[]> {
  const attributes = new Map<string, string[]>();
  for (const [nameColumn, valueColumn] of OPTION_COLUMNS) {
    const name = table.text(line, nameColumn, LIMITS.optionLength);
    if (name) attributes.set(name, listIn(table.text(line, valueColumn)));
  }
  return attributes;
}

/** Every combination that a variation stands for: a blank attribute means any of its parent's values. */
function combinationsOf(
  table: Table,
  line: Line,
  own: Map<string, string[]>,
  offered: Map<string, string[]>,
): Choice[][] {
  let combinations: Choice[][] = [[]];
  for (const [name, any] of offered) {
    const values = own.get(name)?.length ? (own.get(name) ?? []) : any;
    const refuse = (text: string): [] => table.refuse(line.row, 'option1Value', text) ?? [];
    if (values.length === 0)
      return refuse(`Neither the variation nor its parent gives a value for ${quoted(name)}`);
    if (combinations.length * values.length > LIMITS.variants)
      return refuse(`The variation stands for more than ${LIMITS.variants} variants`);
    for (const value of values) table.within(line.row, 'option1Value', value, LIMITS.optionLength);
    combinations = combinations.flatMap((chosen) =>
      values.map((value): Choice[] => [...chosen, [name, value]]),
    );
  }
  return combinations;
}

/** Stock that several variants drew on is shared out, so that no more is sold than there is. */
function shareOut(stock: number | undefined, variants: SheetVariant[]): void {
  if (stock === undefined) return;
  for (const [index, variant] of variants.entries())
    variant.stock = Math.floor(stock / variants.length) + (index < stock % variants.length ? 1 : 0);
}

/** A blank stock is not tracked, though the row may still say that there is none. */
export function readWooVariant(table: Table, line: Line): SheetVariant {
  const { places } = table.header;
  const unusedSale = saleIsOn(table, line) ? undefined : places.get('price');
  const cells = line.cells.map((cell, at) =>
    at === unusedSale || (at === places.get('stock') && cell === 'parent') ? '' : cell,
  );
  const variant = readVariant(table, { row: line.row, cells });
  if (table.peek(line, 'inStock') === '0') variant.stock ??= 0;
  return variant;
}

/** The variants that can be sold. Only they take a share of the parent's stock. */
export function readVariations(table: Table, title: string, parent: Line, lines: Line[]): SheetVariant[] {
  const listed = attributesOf(table, parent);
  const rows = lines.map((line) => ({ line, own: attributesOf(table, line) }));
  // A parent also lists attributes that only describe it.
  const used = new Set(rows.flatMap(({ own }) => [...own.keys()]));
  const names = new Set([...[...listed.keys()].filter((name) => used.has(name)), ...used]);
  const offered = new Map([...names].map((name) => [name, listed.get(name) ?? []]));
  if (offered.size > LIMITS.options || lines.some((line) => table.cell(line, 'option4Value') !== '')) {
    table.refuse(
      parent.row,
      'option4Value',
      `A product can vary in at most ${LIMITS.options} attributes, which must be its first`,
    );
    return [];
  }

  const read = rows.map(({ line, own }) => ({
    line,
    own,
    combinations: combinationsOf(table, line, own, offered),
  }));
  // A row for one combination wins over a row for any.
  const taken = new Set(
    read.flatMap(({ combinations }) => (combinations.length === 1 ? [JSON.stringify(combinations[0])] : [])),
  );
  const weight = readWeight(table, parent);
  const given = read.flatMap(({ line, own, combinations }) => {
    const variant = readWooVariant(table, line);
    const image = readVariantPicture(table, line, 'images');
    if (image) variant.image = image;
    if (weight) variant.weight ??= weight;
    const free = combinations.filter(
      (choices) => combinations.length === 1 || !taken.has(JSON.stringify(choices)),
    );
    const expanded = free.map((choices) => {
      taken.add(JSON.stringify(choices));
      const added = choices.filter(([name]) => own.get(name)?.length !== 1).map(([, value]) => value);
      const sku =
        variant.sku && table.within(line.row, 'sku', [variant.sku, ...added].join('-'), LIMITS.skuLength);
      return { ...variant, sku, options: Object.fromEntries(choices) };
    });
    shareOut(variant.stock, expanded);
    return expanded;
  });
  const variants = sellableVariants(table, title, given);
  shareOut(
    table.decimal(parent, 'stock', LIMITS.stock),
    variants.filter(({ stock }) => stock === undefined),
  );
  return variants;
}
