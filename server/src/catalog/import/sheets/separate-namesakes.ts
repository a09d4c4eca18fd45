/** Rows that share only a title and a brand may be several products, which their SKUs tell apart. */

import type { Line } from '../../../platform/tabular/body-lines';
import { OPTION_COLUMNS } from './find-header';
import { nameKey } from './name-key';
import { optionNameOf } from './read-options';
import type { Lines } from './read-product';
import type { Table } from './table';

/** A row's product is looked for among this many of the latest. */
const MAX_COMPARED = 50;

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function differOnlyInColour(table: Table, lines: Lines): boolean {
  return OPTION_COLUMNS.every(
    (columns) =>
      lines.every((line) => table.cell(line, columns[1]) === '') ||
      /^colou?r$/i.test(optionNameOf(table, lines[0], lines[0], columns)),
  );
}

/** Each row joins a product that lacks its options: the one whose SKU begins most like its own, else the latest. */
function sortBySku(table: Table, lines: Lines, optionsOf: (line: Line) => string): Lines[] {
  const products: { lines: Lines; options: Set<string> }[] = [];
  for (const line of lines) {
    const [sku, options] = [table.peek(line, 'sku'), optionsOf(line)];
    const likeness = (other: Lines): number => sharedLength(sku, table.peek(other[0], 'sku'));
    const product = products
      .slice(-MAX_COMPARED)
      .filter((each) => !each.options.has(options))
      .sort((a, b) => likeness(a.lines) - likeness(b.lines))
      .at(-1);
    product?.lines.push(line);
    product?.options.add(options);
    if (!product) products.push({ lines: [line], options: new Set([options]) });
  }
  return products.map((product) => product.lines);
}

export function separateNamesakes(table: Table, lines: Lines): Lines[] {
  const isNamedBySku = (line: Line): boolean =>
    table.cell(line, 'sku') !== '' &&
    table.cell(line, 'handle') === '' &&
    table.cell(line, 'productId') === '';
  if (lines.length === 1 || !lines.every(isNamedBySku)) return [lines];

  const optionsOf = (line: Line): string =>
    OPTION_COLUMNS.map(([, value]) => nameKey(table.peek(line, value))).join('\n');
  const repeats = new Set(lines.map(optionsOf)).size < lines.length;
  if (!differOnlyInColour(table, lines)) return repeats ? sortBySku(table, lines, optionsOf) : [lines];
  const disagree = (['description', 'category', 'subCategory'] as const).some(
    (column) => new Set(lines.map((line) => nameKey(table.peek(line, column))).filter(Boolean)).size > 1,
  );
  return repeats || disagree ? lines.map((line): Lines => [line]) : [lines];
}
