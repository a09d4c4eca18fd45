/** Finds the table in a courier's file, and its columns. */

import type { SheetHeaders, SheetRow } from '@haat/shared-contracts/couriers/couriers';
import { COURIER_LIMITS } from '@haat/shared-contracts/couriers/sheet-columns';
import type { FastifyRequest } from 'fastify';
import { placeOf } from '../../catalog/import/sheets/find-header';
import { keysOf } from '../../catalog/import/sheets/header-meaning';
import { headerKey } from '../../catalog/import/sheets/header-names';
import { readUpload } from '../../catalog/import/uploads';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { bodyLines, type Line } from '../../platform/tabular/body-lines';
import { headerNames, TOP_ROWS, UnreadableFile, type Grid } from '../../platform/tabular/grid';
import { quoted } from '../../platform/tabular/quoted';
import { readGrid, RECOGNISED } from '../../platform/tabular/read-grid';
import { SheetCells } from './sheet-cells';

/** Both kinds of file name an order in these ways. */
export const IDENTIFYING_HEADERS = {
  reference:
    'order reference, order id, sale order number, order number, order no, reference no, reference number, reference, ref no, client order id, order',
  trackingNumber:
    'awb code, awb, awb no, awb number, waybill, waybill no, waybill number, tracking number, tracking no, tracking id, consignment no, consignment number, docket no, docket number',
};

export interface SheetKind<Column extends string> {
  labels: Record<Column, string>;
  /** The headers that each column goes by, separated by commas. Where a file has several, the earliest counts. */
  headers: Record<Column, string>;
  /** Needed besides a column that names the order, unless the caller says that the file has none. */
  needs: Column;
  numbers: Column[];
}

export interface CourierSheet<Column extends string> extends SheetHeaders {
  lines: Line[];
  cells: SheetCells<Column>;
  /** The rows that could not be parted into the header's columns. */
  broken: SheetRow[];
}

export type ChosenHeaders<Column extends string> = Partial<Record<Column, string>>;

interface Table {
  grid: Grid;
  separated: boolean;
  row: number;
  names: string[];
}

export async function uploadedSheet(request: FastifyRequest): Promise<Buffer> {
  return (await readUpload(request, COURIER_LIMITS.bytes)).content;
}

function tooManyRows(): UnreadableFile {
  const limit = COURIER_LIMITS.rows.toLocaleString('en-IN');
  return new UnreadableFile(`The file has more than ${limit} rows. Export fewer days at a time`);
}

/** The header is the row near the top with the most known names, or else the first of the widest. */
export async function readTable(file: Buffer, countKnown: (names: string[]) => number): Promise<Table> {
  function findHeader(grid: Grid): { row: number; names: string[]; rating: number } | undefined {
    const rated = grid.slice(0, TOP_ROWS).map((cells, index) => {
      const names = headerNames(cells);
      const known = countKnown(names);
      return {
        row: index + 1,
        names,
        rating: known >= 2 ? RECOGNISED + known : names.filter(Boolean).length,
      };
    });
    return rated.filter(({ rating }) => rating > 0).sort((a, b) => b.rating - a.rating)[0];
  }
  try {
    const { grid, separated } = await readGrid(
      file,
      (top) => findHeader(top)?.rating ?? 0,
      (rows) => {
        // This count has the blank rows too. The exact limit is applied to the table's lines.
        if (rows > 3 * COURIER_LIMITS.rows) throw tooManyRows();
      },
    );
    const header = findHeader(grid);
    if (!header) throw new UnreadableFile('The file is empty');
    return { grid, separated, ...header };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw invalid('file', error.row ? `Row ${error.row}: ${error.message}` : error.message);
  }
}

function placesIn<Column extends string>(
  names: string[],
  kind: SheetKind<Column>,
  chosen: ChosenHeaders<Column>,
): Map<Column, number> {
  const exact = names.map(headerKey);
  const loose = names.map(keysOf);
  const places = new Map<Column, number>();
  for (const column of Object.keys(kind.labels) as Column[]) {
    const header = chosen[column];
    const keys = kind.headers[column].split(', ').map(headerKey);
    const found =
      header === undefined
        ? keys.flatMap((key) => [exact.indexOf(key), loose.findIndex((own) => own.includes(key))])
        : [header ? placeOf(header, names) : -1];
    const place = found.find((each) => each >= 0);
    if (place !== undefined) places.set(column, place);
  }
  return places;
}

function headerFault<Column extends string>(
  { grid, row, names }: Table,
  places: Map<string, number>,
  kind: SheetKind<Column>,
  chosen: ChosenHeaders<Column>,
): string | undefined {
  for (const column of Object.keys(kind.labels) as Column[]) {
    const [header, place] = [chosen[column], places.get(column)];
    if (header && place === undefined) return `The file has no column ${quoted(header)}`;
    if (place === undefined) continue;
    const differs = (other: number): boolean =>
      grid.slice(row).some((cells) => (cells[other] ?? '') !== (cells[place] ?? ''));
    if (names.some((name, other) => other !== place && name === names[place] && differs(other)))
      return `Two columns are headed ${quoted(names[place] ?? '')}. Rename one`;
  }
  if (!places.has('reference') && !places.has('trackingNumber'))
    return 'No column was found for the order reference or the tracking number. Add a header row, or match the columns';
  if (!places.has(kind.needs) && chosen[kind.needs] !== '')
    return `No column was found for the ${kind.labels[kind.needs].toLowerCase()}. Check that this is the right file, or match the columns`;
  return undefined;
}

export async function readCourierSheet<Column extends string>(
  file: Buffer,
  kind: SheetKind<Column>,
  chosen: ChosenHeaders<Column>,
): Promise<CourierSheet<Column>> {
  const table = await readTable(file, (names) => placesIn(names, kind, chosen).size);
  const places = placesIn(table.names, kind, chosen);
  const found: SheetHeaders = {
    headers: [...new Set(table.names.filter(Boolean))],
    columns: Object.fromEntries([...places].map(([column, place]) => [column, table.names[place] ?? ''])),
  };
  const fault = headerFault(table, places, kind, chosen);
  if (fault) throw new Refusal(400, fault, { field: 'file', ...found });

  const broken: SheetRow[] = [];
  const lines = bodyLines(
    table.grid,
    {
      ...table,
      rowIs: 'an order',
      numberPlaces: kind.numbers.map((column) => places.get(column)),
      isRemark: (text) => /\s/.test(text),
    },
    {
      problem: (row, _, text) => broken.push({ row, orderId: null, outcome: 'left-out', text }),
      skip: () => undefined,
    },
  );
  if (lines.length + broken.length > COURIER_LIMITS.rows) throw invalid('file', tooManyRows().message);
  if (lines.length + broken.length === 0) throw invalid('file', 'The file has no rows under its header');
  return { ...found, lines, broken, cells: new SheetCells(lines, places, table.names) };
}
