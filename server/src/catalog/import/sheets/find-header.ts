import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import {
  SHEET_FIELD_NAMES,
  SHEET_FIELDS,
  type SheetField,
  type SheetFormat,
} from '@haat/shared-contracts/imports/columns';
import { groupBy } from '../../../platform/database/rows';
import { headerNames, isBlank, TOP_ROWS, type Grid } from '../../../platform/tabular/grid';
import { RECOGNISED } from '../../../platform/tabular/read-grid';
import { unguardText } from '../../../platform/tabular/text-guard';
import { isPictureHeader, keysOf, optionNamedBy } from './header-meaning';
import { formatOf, headerKey, OTHER_NAMES, type Column } from './header-names';
import type { ReadOptions } from './sheet-products';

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
  /** The places of all the columns that a field could be read from, where there are several. */
  candidates: Map<Column, number[]>;
}

type ChosenHeaders = NonNullable<ReadOptions['map']>;

function columnsByKey(format: SheetFormat): Map<string, Column> {
  const columns = new Map<string, Column>(
    SHEET_FIELD_NAMES.map((field) => [headerKey(SHEET_FIELDS[field]), field]),
  );
  for (const [column, names] of Object.entries(OTHER_NAMES[format]) as [Column, string?][])
    for (const name of names?.split(', ') ?? []) columns.set(headerKey(name), column);
  return columns;
}

const COLUMNS = {
  haat: columnsByKey('haat'),
  shopify: columnsByKey('shopify'),
  woocommerce: columnsByKey('woocommerce'),
};

/** Another shop's headers are written by a program, so only a person's are read loosely. */
function columnOf(name: string, format: SheetFormat): Column | undefined {
  if (format !== 'haat') return COLUMNS[format].get(headerKey(name));
  if (isPictureHeader(name)) return 'images';
  return keysOf(name)
    .map((key) => COLUMNS.haat.get(key))
    .find(Boolean);
}

/** The place of a header that was chosen by hand, or -1. */
export function placeOf(chosen: string, names: string[]): number {
  const name = chosen.trim();
  return names.includes(name) ? names.indexOf(name) : names.map(headerKey).indexOf(headerKey(name) || name);
}

function offer({ places, candidates }: Header, column: Column, found: number[]): void {
  if (found[0] !== undefined) places.set(column, found[0]);
  if (found.length > 1) candidates.set(column, found);
}

/** Reads every picture column, in number order. If one was chosen by hand, only numbered ones are added to it. */
function placePictures({ names, places }: Header, found: number[]): void {
  const chosen = places.has('images');
  const numberAt = (place: number): number => Number(/\d+/.exec(names[place] ?? '')?.[0] ?? 0);
  for (const place of found.toSorted((a, b) => numberAt(a) - numberAt(b))) {
    if (!places.has('images')) places.set('images', place);
    else if (!chosen || numberAt(place) > 0) places.set(`picture${place}`, place);
  }
}

/** A column headed Size or Colour is an option of that name. */
function placeOptions(header: Header, free: number[], map: ChosenHeaders): void {
  const { names, places } = header;
  if (OPTION_COLUMNS.some(([name]) => places.has(name))) return;
  const optionAt = (place = -1): string | undefined =>
    optionNamedBy(names[place] ?? '')?.replace('Color', 'Colour');
  const placed = OPTION_COLUMNS.map(([, value]) => optionAt(places.get(value)));
  const options = free.filter((place) => optionAt(place) && !placed.includes(optionAt(place)));
  const found = [...groupBy(options, (place) => optionAt(place) ?? '').values()];
  for (const [, value] of OPTION_COLUMNS) {
    if (!places.has(value) && map[value] === undefined) offer(header, value, found.shift() ?? []);
  }
}

function headerOf(names: string[], row: number, map: ChosenHeaders): Header {
  const format = formatOf(names.map(headerKey));
  const header: Header = { row, rating: 0, format, names, places: new Map(), candidates: new Map() };
  const { places } = header;
  for (const field of SHEET_FIELD_NAMES) {
    const place = map[field]?.trim() ? placeOf(map[field], names) : -1;
    if (place >= 0) places.set(field, place);
  }
  const taken = new Set(places.values());
  const free = [...names.keys()].filter((place) => names[place] && !taken.has(place));
  for (const [key, found] of groupBy(free, (place) => columnOf(names[place] ?? '', format) ?? '')) {
    if (key === 'images') placePictures(header, found);
    else if (key && map[key as SheetField] === undefined) offer(header, key as Column, found);
  }
  if (format === 'haat') placeOptions(header, free, map);
  header.rating = places.size >= 2 ? RECOGNISED + places.size : names.filter(Boolean).length;
  return header;
}

/** Drops a candidate column that is empty, or a copy of another. */
export function dropFalseCandidates(header: Header, grid: Grid): void {
  const body = grid.slice(header.row);
  const same = (a: number, b: number): boolean =>
    body.every((cells) => (cells[a] ?? '') === (cells[b] ?? ''));
  for (const [column, found] of [...header.candidates]) {
    const filled = found.filter((place) => body.some((cells) => !isBlank(cells[place])));
    header.candidates.delete(column);
    offer(
      header,
      column,
      filled.filter((place, at) => !filled.slice(0, at).some((earlier) => same(earlier, place))),
    );
  }
}

/** The row near the top with the most known headers, or else the first of the widest, for a person to map. */
export function findHeader(grid: Grid, map: ReadOptions['map'] = {}): Header | undefined {
  let best: Header | undefined;
  for (const [index, cells] of grid.slice(0, TOP_ROWS).entries()) {
    const header = headerOf(headerNames(cells), index + 1, map);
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
