/** People write all of a product's sizes in one cell, as `S, M, L`. */

import { LIMITS } from '@haat/shared-contracts/limits';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import { OPTION_COLUMNS } from './find-header';
import { nameKey } from './name-key';
import type { SheetVariant } from './sheet-products';
import type { Table } from './table';

/** Not inside brackets, nor the comma of 7,5 or of 1,000 ml. */
const SEPARATOR = /[,;|](?![^(]*\))(?!(?<=\d,)(?:5|000|[257]50|[1-9]00(?= ?[a-z]))(?![\d,]))/i;
/** S/M is one size, and S/M/L is three. */
const SLASHED_SIZES = /^(?:\d{1,2}|\d?X*[SML])(?: ?\/ ?(?:\d{1,2}|\d?X*[SML])){2,}$/i;
/** 4,5 may be a decimal, but 3,4,5 is a list. A leading zero marks one number, as in 1,00,000. */
const LISTED_INTEGERS = /^\d+(?:,[1-9]\d*){2,}$/;

function separatorOf(text: string): string | RegExp {
  if (SLASHED_SIZES.test(text)) return '/';
  return LISTED_INTEGERS.test(text) ? ',' : SEPARATOR;
}

/** A program writes one value to a cell, so the rows of an export hold no lists. */
export function valuesIn(table: Table, line: Line, text: string): string[] {
  if (!/[,;|/]/.test(text) || text.length > LIMITS.descriptionLength) return [text];
  if (table.header.format !== 'haat' || table.cell(line, 'variantId') !== '') return [text];
  const values = text
    .split(separatorOf(text))
    .map((value) => value.trim())
    .filter(Boolean);
  const distinct = values.filter(
    (value, at) => values.findIndex((other) => nameKey(other) === nameKey(value)) === at,
  );
  return distinct.length > 0 ? distinct : [text];
}

/** A variant for each combination of the values that a row lists. */
export function expandLists(table: Table, line: Line, variant: SheetVariant): SheetVariant[] {
  let combinations: [string, string][][] = [[]];
  let list = '';
  for (const [name, text] of Object.entries(variant.options ?? {})) {
    const values = valuesIn(table, line, text);
    if (values.length > 1) list ||= text;
    combinations = combinations
      .flatMap((chosen) => values.map((value): [string, string][] => [...chosen, [name, value]]))
      .slice(0, LIMITS.variants + 1);
  }
  const single = [variant.sku && 'SKU', variant.stock && 'stock'].filter(Boolean).join(' and one ');
  if (list && single) {
    const column = OPTION_COLUMNS.find(([, value]) => table.peek(line, value) === list)?.[1];
    table.refuse(
      line.row,
      column ?? 'option1Value',
      `${quoted(list)} lists several values, but the row has one ${single}. Give each value its own row, or join the words with & if they are one value`,
    );
    return [variant];
  }
  return combinations.map((chosen) => ({ ...variant, options: Object.fromEntries(chosen) }));
}
