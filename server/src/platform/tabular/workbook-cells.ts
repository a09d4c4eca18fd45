import { DAY_MS } from '../database/india-time';
import type { GridCell } from './grid';
import type { ReadPart } from './workbook-parts';

/** Turns a stored number into what its format means by it. */
export type NumberStyle = (value: number, from1904: boolean) => GridCell;

const asPercent: NumberStyle = (value) => `${Number((value * 100).toPrecision(12))}%`;
/** A workbook counts days from the first of these, unless it says that it uses the second, as old Macs did. */
export const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_ZERO_1904 = Date.UTC(1904, 0, 1);
const asDate: NumberStyle = (days, from1904) => ({
  fault: 'was turned into a date by the spreadsheet. Format the column as Text and type it again',
  date: new Date((from1904 ? DAY_ZERO_1904 : DAY_ZERO) + Math.round(days * DAY_MS)).toJSON()?.slice(0, 19),
});

function styleOf(id: number, code = ''): NumberStyle | undefined {
  const bare = code.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*]./g, '');
  if (/^00+$/.test(code))
    return (value) =>
      Number.isInteger(value) && value >= 0 && value < 1e15
        ? String(value).padStart(code.length, '0')
        : value;
  // Excel's built-in formats have numbers but no codes.
  if (id === 9 || id === 10 || bare.includes('%')) return asPercent;
  if ((id >= 14 && id <= 22) || (id >= 45 && id <= 47) || /^[^0#]*[dmyh][^0#]*$/i.test(bare)) return asDate;
  return undefined;
}

/** By a cell's style number. */
export async function readNumberStyles(read: ReadPart, path: string): Promise<(NumberStyle | undefined)[]> {
  const codes = new Map<string | undefined, string | undefined>();
  const styles: (NumberStyle | undefined)[] = [];
  let inCellStyles = false;
  await read(path, {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmt') codes.set(numFmtId, formatCode?.slice(0, 255));
      else if (name === 'cellXfs') inCellStyles = true;
      else if (name === 'xf' && inCellStyles) styles.push(styleOf(Number(numFmtId), codes.get(numFmtId)));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return styles;
}

/** Excel writes control characters as _x000D_. Copying the text frees the XML chunk that it was sliced from. */
export function storedText(xmlText: string): string {
  const text = xmlText.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return Buffer.from(text).toString();
}

export async function readSharedStrings(read: ReadPart, path: string): Promise<string[]> {
  const strings: string[] = [];
  let text = '';
  let inText = false;
  let inPhonetics = false;
  await read(path, {
    open(name) {
      if (name === 'rPh') inPhonetics = true;
      inText = name === 't' && !inPhonetics;
    },
    text(piece) {
      if (inText) text += piece;
    },
    close(name) {
      inText = false;
      if (name === 'rPh') inPhonetics = false;
      if (name !== 'si') return;
      strings.push(storedText(text));
      text = '';
    },
  });
  return strings;
}
