import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';

/**
 * A CSV has only strings. A workbook also has numbers and unusable cells, whose `fault` completes "The cell ...".
 * A date counts as unusable, but has its ISO text in `date` for the columns that want one.
 */
export type GridCell = string | number | { fault: string; date?: string };

/** A sheet's cells. Row 1 is at index 0, and a blank row has no cells. */
export type Grid = (readonly GridCell[])[];

/** How much a sheet's first rows look like the table that is wanted. The highest wins. */
export type RateGrid = (top: Grid) => number;

/** A file that cannot be read any further. */
export class UnreadableFile extends Error {
  constructor(
    message: string,
    readonly row: number | null = null,
  ) {
    super(message);
  }
}

/** The header is looked for in this many rows. */
export const TOP_ROWS = 50;
/** Excel's own limit. */
const LAST_ROW = 1_048_576;
const MAX_CELLS = 20_000_000;
const MAX_HEADERS = 999;
const BLANK_ROW: readonly GridCell[] = [];

export function isBlank(cell: GridCell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

/** A row's cells as headers: short, and on one line. */
export function headerNames(cells: readonly GridCell[]): string[] {
  return cells.slice(0, MAX_HEADERS).map((cell) =>
    typeof cell === 'object'
      ? ''
      : String(cell)
          .slice(0, 200)
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim(),
  );
}

export function tooManyRows(): UnreadableFile {
  const limit = SHEET_LIMITS.rows.toLocaleString('en-IN');
  return new UnreadableFile(`The file has more than ${limit} rows. Split it into smaller files`);
}

/** Collects rows, and gives up as soon as there are more than can be imported. */
export function gridBuilder(): { grid: Grid; add(cells: GridCell[], row: number): void } {
  const grid: Grid = [];
  let filledRows = 0;
  let cellCount = 0;
  return {
    grid,
    add(cells, row) {
      const blank = cells.every(isBlank);
      if (!blank) filledRows += 1;
      cellCount += cells.length;
      if (row > LAST_ROW || filledRows > SHEET_LIMITS.rows + TOP_ROWS) throw tooManyRows();
      if (cellCount > MAX_CELLS)
        throw new UnreadableFile(
          'The file has more than 2 crore cells. Delete the columns that are not needed',
        );
      while (grid.length < row - 1) grid.push(BLANK_ROW);
      // The copy drops the spare room that an array gains as it grows.
      grid.push(blank ? BLANK_ROW : cells.slice());
    },
  };
}
