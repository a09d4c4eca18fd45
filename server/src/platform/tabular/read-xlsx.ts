/** Our own reader, because an import must stream the sheet, limit what it unpacks to, and report unusable cells. */

import { posix } from 'node:path';
import { gridBuilder, TOP_ROWS, UnreadableFile, type Grid, type GridCell, type RateGrid } from './grid';
import { readNumberStyles, readSharedStrings, storedText, type NumberStyle } from './workbook-cells';
import { openWorkbook, type ReadPart } from './workbook-parts';

const MAX_SHEETS = 50;
const LAST_COLUMN = 16_384;

interface Workbook {
  read: ReadPart;
  sheets: { name: string; path: string }[];
  from1904: boolean;
  strings: string[];
  styles: (NumberStyle | undefined)[];
}

async function readWorkbook(file: Buffer): Promise<Workbook> {
  const read = await openWorkbook(file);
  const pathById = new Map<string | undefined, string>();
  const pathByKind = new Map<string, string>();
  await read('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1);
      pathById.set(Id, path);
      pathByKind.set(posix.basename(Type), path);
    },
  });
  const sheets: Workbook['sheets'] = [];
  let from1904 = false;
  await read('xl/workbook.xml', {
    open(tag, { name = '', state = 'visible', ...rest }) {
      const path = pathById.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (tag === 'workbookPr') from1904 = rest.date1904 === '1' || rest.date1904 === 'true';
      if (tag === 'sheet' && state === 'visible' && path) sheets.push({ name, path });
    },
  });
  return {
    read,
    from1904,
    sheets: sheets.slice(0, MAX_SHEETS),
    strings: await readSharedStrings(read, pathByKind.get('sharedStrings') ?? 'xl/sharedStrings.xml'),
    styles: await readNumberStyles(read, pathByKind.get('styles') ?? 'xl/styles.xml'),
  };
}

/** From a reference such as AB12, counting from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at += 1)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function cellOf(book: Workbook, { t: type, s: style }: Record<string, string>, value: string): GridCell {
  if (value === '') return '';
  if (type === 's') return book.strings[Number(value)] ?? { fault: 'is damaged. Type it again' };
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'e') return { fault: `holds the error ${value.slice(0, 20)}. Correct its formula` };
  if (type && type !== 'n') return storedText(value);
  // Excel keeps fifteen digits. Those after them are noise from binary fractions.
  const number = value.length > 15 ? Number(Number(value).toPrecision(15)) : Number(value);
  if (!Number.isFinite(number)) return storedText(value);
  return book.styles[Number(style ?? 0)]?.(number, book.from1904) ?? number;
}

async function readWorksheet(book: Workbook, path: string, done: (rows: number) => boolean): Promise<Grid> {
  const { grid, add } = gridBuilder();
  let [row, column, value] = [0, -1, ''];
  let [inValue, inPhonetics, awaitsValue] = [false, false, false];
  let cells: GridCell[] = [];
  let cell: Record<string, string> = {};
  await book.read(path, {
    done: () => done(grid.length),
    open(name, attributes) {
      inValue = name === 'v' || (name === 't' && !inPhonetics);
      if (name === 'c') {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        value = '';
        awaitsValue = false;
      } else if (name === 'row') [row, column, cells] = [Number(attributes.r) || row + 1, -1, []];
      else if (name === 'f') awaitsValue = cell.t !== 'str';
      else if (name === 'rPh') inPhonetics = true;
    },
    text(piece) {
      if (inValue) value += piece;
    },
    close(name) {
      inValue = false;
      if (name === 'rPh') inPhonetics = false;
      else if (name === 'row' && cells.length > 0) add(cells, row);
      else if (name === 'c' && (value !== '' || awaitsValue) && column >= 0 && column < LAST_COLUMN) {
        while (cells.length < column) cells.push('');
        cells[column] =
          value === ''
            ? { fault: 'has a formula that was never worked out. Open the file in a spreadsheet and save it' }
            : cellOf(book, cell, value);
      }
    },
  });
  return grid;
}

export interface ChosenSheet {
  grid: Grid;
  /** The names of other sheets that have such a table. */
  passedOver: string[];
}

/** The first visible sheet that rates `enough`, or else the one that rates best. */
export async function readXlsx(
  file: Buffer,
  rate: RateGrid,
  enough: number,
  onRows?: (count: number) => void,
): Promise<ChosenSheet> {
  try {
    const book = await readWorkbook(file);
    const rated = [];
    for (const sheet of book.sheets) {
      const top = await readWorksheet(book, sheet.path, (rows) => rows >= TOP_ROWS);
      rated.push({ ...sheet, rating: Math.min(rate(top), enough) });
    }
    const [best, ...others] = rated.sort((a, b) => b.rating - a.rating);
    if (!best) throw new UnreadableFile('The file is not an Excel workbook. Save it as .xlsx or CSV UTF-8');
    const grid = await readWorksheet(book, best.path, (rows) => {
      onRows?.(rows);
      return false;
    });
    return { grid, passedOver: others.filter(({ rating }) => rating === enough).map(({ name }) => name) };
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(`The workbook is damaged, so save it again. ${(error as Error).message}`);
  }
}
