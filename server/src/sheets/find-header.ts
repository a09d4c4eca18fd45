import { ID_PATTERN } from '@haat/shared-contracts/ids';
import { SHEET_FIELDS, type SheetField, type SheetFormat } from '@haat/shared-contracts/sheets';
import { isBlank, TOP_ROWS, type Grid } from '../spreadsheets/grid';
import { unguardText } from '../spreadsheets/text-guard';
import { formatOf, headerKey, OPTION_HEADERS, OTHER_NAMES, type Column } from './header-names';
import type { ReadOptions } from './sheet-products';

/** The least rating of a row in which two headers are known. Other rows rate by their width. */
export const RECOGNISED = 1_000;
const MOST_COLUMNS = 999;

export const FIELDS = Object.keys(SHEET_FIELDS) as SheetField[];
export const OPTION_COLUMNS = [
  ['option1Name', 'option1Value'],
  ['option2Name', 'option2Value'],
  ['option3Name', 'option3Value'],
] as const;

export interface Header {
  row: number;
  rating: number;
  format: SheetFormat;
  /** Every cell of the row, blank ones too. */
  names: string[];
  /** The place in the row of each column that is read. */
  places: Map<Column, number>;
}

function keysByColumn(format: SheetFormat): [Column, string[]][] {
  const keys = new Map<Column, string[]>(FIELDS.map((field) => [field, [headerKey(SHEET_FIELDS[field])]]));
  for (const [column, names] of Object.entries(OTHER_NAMES[format]) as [Column, string][])
    keys.set(column, [...(keys.get(column) ?? []), ...names.split(', ').map(headerKey)]);
  return [...keys];
}

const KEYS = {
  haat: keysByColumn('haat'),
  shopify: keysByColumn('shopify'),
  woocommerce: keysByColumn('woocommerce'),
};

function headerOf(names: string[], row: number, map: NonNullable<ReadOptions['map']>): Header {
  const keys = names.map(headerKey);
  const format = formatOf(keys);
  const places = new Map<Column, number>();
  for (const field of FIELDS) {
    const chosen = map[field]?.trim();
    if (!chosen) continue;
    const place = names.includes(chosen) ? names.indexOf(chosen) : keys.indexOf(headerKey(chosen) || chosen);
    if (place >= 0) places.set(field, place);
  }
  const taken = new Set(places.values());
  for (const [column, wanted] of KEYS[format]) {
    if (map[column as SheetField] !== undefined) continue;
    const place = wanted.map((key) => keys.indexOf(key)).find((at) => at >= 0 && !taken.has(at));
    if (place !== undefined) places.set(column, place);
  }
  const optionPlaces = keys.flatMap((key, at) =>
    OPTION_HEADERS.includes(key) && !taken.has(at) ? [at] : [],
  );
  if (format === 'haat' && !OPTION_COLUMNS.some(([name]) => places.has(name))) {
    for (const [, value] of OPTION_COLUMNS) {
      const place = places.has(value) || map[value] !== undefined ? undefined : optionPlaces.shift();
      if (place !== undefined) places.set(value, place);
    }
  }
  const rating = places.size >= 2 ? RECOGNISED + places.size : names.filter(Boolean).length;
  return { row, rating, format, names, places };
}

/** The row near the top with the most known headers, or else the first of the widest, for a person to map. */
export function findHeader(grid: Grid, map: ReadOptions['map'] = {}): Header | undefined {
  let best: Header | undefined;
  for (const [index, cells] of grid.slice(0, TOP_ROWS).entries()) {
    const names = cells.slice(0, MOST_COLUMNS).map((cell) =>
      typeof cell === 'object'
        ? ''
        : String(cell)
            .slice(0, 200)
            .replace(/[\s\p{Cc}]+/gu, ' ')
            .trim(),
    );
    const header = headerOf(names, index + 1, map);
    if (header.rating > (best?.rating ?? 0)) best = header;
  }
  return best;
}

/** Many merchants head their own codes Product ID. Those are SKUs, if the file has no others. */
export function dropForeignIds({ row, places }: Header, grid: Grid): void {
  for (const column of ['variantId', 'productId'] as const) {
    const place = places.get(column);
    if (place === undefined) continue;
    const ids = grid
      .slice(row)
      .map((cells) => cells[place])
      .filter((cell) => !isBlank(cell));
    const isOwn = (cell: unknown): boolean =>
      typeof cell === 'string' && ID_PATTERN.test(unguardText(cell.trim()).toLowerCase());
    if (ids.length === 0 || ids.some(isOwn)) continue;
    places.delete(column);
    if (!places.has('sku')) places.set('sku', place);
  }
}
