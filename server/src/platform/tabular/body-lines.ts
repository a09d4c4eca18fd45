import { isBlank, type Grid, type GridCell } from './grid';
import { readNumber } from './numbers';
import { quoted } from './quoted';

export interface Line {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: readonly GridCell[];
}

export interface TableShape {
  /** The header's row and its cells. */
  row: number;
  names: string[];
  /** The file is CSV, where an unquoted separator can split a cell. */
  separated: boolean;
  /** What a row stands for, such as 'a product'. */
  rowIs: string;
  /** The places of the columns that hold numbers. */
  numberPlaces: (number | undefined)[];
  /** Whether a cell that is alone in its row is a remark. */
  isRemark(text: string): boolean;
}

/** Receives each row that is wrong or skipped. */
export interface RowFindings {
  problem(row: number, column: null, text: string): void;
  skip(row: number, text: string): void;
}

const TOTAL =
  /^(?:grand |sub[ -]?)?(?:totals?|sum|कुल)(?: (?:stock|value|items|products|qty))?\W*(?:\d+ \w+\)?)?$/i;

function textOf(cell: GridCell | undefined): string {
  return typeof cell === 'object' ? '' : String(cell ?? '').trim();
}

function isTotal(filled: GridCell[]): boolean {
  const [label, ...sums] = filled.map(textOf);
  return (
    TOTAL.test(label ?? '') && sums.every((sum) => sum === '' || typeof readNumber(sum, {}) === 'number')
  );
}

/** Such as 1 and 299.00, where the comma of 1,299.00 had no quotes around it. */
function hasSplitNumber(cells: readonly GridCell[], { numberPlaces }: TableShape): boolean {
  return numberPlaces.some((place = -2) => {
    return /^\D*\d{1,3}$/.test(textOf(cells[place])) && /^\d{2,3}(\.\d+)?$/.test(textOf(cells[place + 1]));
  });
}

/** The rows under the header, without blank rows, totals, remarks and repeated headers. */
export function bodyLines(grid: Grid, header: TableShape, findings: RowFindings): Line[] {
  const width = header.names.length;
  const body = grid.slice(header.row);
  const allEndInSeparator = body.every((cells) => cells.length !== width);
  const lines: Line[] = [];
  for (const [index, cells] of body.entries()) {
    const row = header.row + index + 1;
    const filled = cells.filter((cell) => !isBlank(cell));
    const first = textOf(filled[0]);
    if (filled.length === 0 || (filled.length === 1 && first === '\x1A')) continue;
    if (header.names.every((name, at) => name === textOf(cells[at]))) continue;
    if (filled.every((cell) => /^[-=_]{3,}$/.test(textOf(cell)))) continue;

    const spills =
      header.separated &&
      cells.length > width &&
      (!cells.slice(width).every(isBlank) || (!allEndInSeparator && hasSplitNumber(cells, header)));
    if (spills) {
      const counts = `The row has ${cells.length} cells, but the header has ${width}`;
      findings.problem(row, null, `${counts}. Put quotation marks around a cell that holds the separator`);
    } else if (filled.length === 1 && width > 3 && first.split(/[,;\t|]/, width).length === width) {
      findings.problem(row, null, 'The whole row is in one cell. Part its cells as the header does');
    } else if (isTotal(filled)) {
      findings.skip(row, `${quoted(first)} is a total, not ${header.rowIs}`);
    } else if (filled.length === 1 && header.isRemark(first)) {
      findings.skip(row, `${quoted(first)} is alone in its row, so it is taken for a note`);
    } else lines.push({ row, cells });
  }
  return lines;
}
