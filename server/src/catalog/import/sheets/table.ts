import { lengthOf } from '@haat/shared-contracts/api/input-fields';
import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import { CLEAR_CELL } from '@haat/shared-contracts/imports/columns';
import { LIMITS } from '@haat/shared-contracts/limits';
import { toPaise } from '@haat/shared-contracts/money';
import type { Line } from '../../../platform/tabular/body-lines';
import type { GridCell } from '../../../platform/tabular/grid';
import { readNumber, type Convention } from '../../../platform/tabular/numbers';
import { quoted } from '../../../platform/tabular/quoted';
import { CLEAR, LOST_LETTERS, unguardText } from '../../../platform/tabular/text-guard';
import type { Header } from './find-header';
import type { SheetFindings } from './findings';
import { saysTaxIncluded } from './header-meaning';
import type { Column } from './header-names';
import { numberConventions } from './number-conventions';

const MULTILINE_COLUMNS = new Set<Column>([
  'description',
  'shortDescription',
  ...DETAIL_FIELDS.filter(({ multiline }) => multiline).map(({ key }) => key),
]);
/** These never hold words, so `clear` needs no brackets there. */
const NUMERIC_COLUMNS = new Set<Column>(['mrp', 'hsn', 'taxRate', 'stepAbove', 'stepRate']);
const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|#{3,})$/;
/** The floating-point error that is tolerated, in hundredths. */
const FLOAT_NOISE = 1e-5;

/** Removes the invisible characters that pasting leaves in text. */
function tidy(text: string, column: Column): string {
  if (!/[^ -~]/.test(text)) return text;
  const plain = text
    .replace(/[\u200B\u200E\u200F\uFEFF]/g, '')
    .replace(/\u00A0/g, ' ')
    .replace(/[a-z][\u0300-\u036F]+/gi, (letter) => letter.normalize());
  return (
    MULTILINE_COLUMNS.has(column) ? plain.replace(/\r\n?/g, '\n') : plain.replace(/[^\S ]+/g, ' ')
  ).trim();
}

/** Reads cells by column. A cell that is blank or wrong reads as undefined, and a wrong one is reported. */
export class Table {
  private readonly conventions: Map<Column, Convention>;
  /** The shop's own export must come back letter for letter. */
  private readonly verbatim: boolean;
  /** What the price's header says. */
  readonly taxIncluded: boolean | undefined;
  readonly pictureColumns: Column[];

  constructor(
    readonly header: Header,
    readonly lines: Line[],
    readonly findings: SheetFindings,
    readonly photos: ReadonlyMap<string, string> = new Map(),
  ) {
    this.conventions = numberConventions(lines, header.places);
    this.verbatim = this.has('productId');
    this.taxIncluded = saysTaxIncluded(this.nameOf('price') ?? '');
    const further = [...header.places.keys()].filter((column) => column.startsWith('picture'));
    this.pictureColumns = (['images', ...further, 'variantImage'] as const).filter((column) =>
      this.has(column),
    );
  }

  has(column: Column): boolean {
    return this.header.places.has(column);
  }

  nameOf(column: Column): string | null {
    return this.header.names[this.header.places.get(column) ?? -1] ?? null;
  }

  refuse(row: number, column: Column, text: string): undefined {
    this.findings.problem(row, this.nameOf(column), text);
    return undefined;
  }

  note(row: number, column: Column, text: string): undefined {
    this.findings.note(row, this.nameOf(column), text);
    return undefined;
  }

  /** Reports a problem in Haat's own format. In another shop's export, it only adds a note with the remedy. */
  tolerate(row: number, column: Column, fault: string, remedy: string): undefined {
    return this.header.format === 'haat'
      ? this.refuse(row, column, fault)
      : this.note(row, column, `${fault}. ${remedy}`);
  }

  clears(line: Line, column: Column): boolean {
    const cell = this.cell(line, column);
    return (
      typeof cell === 'string' && (CLEAR.test(cell) || (NUMERIC_COLUMNS.has(column) && /^clear$/i.test(cell)))
    );
  }

  cell(line: Line, column: Column): GridCell {
    const place = this.header.places.get(column);
    const cell = place === undefined ? '' : (line.cells[place] ?? '');
    return typeof cell === 'string' ? cell.trim() : cell;
  }

  /** The text, with nothing reported: for sorting rows into products before they are read. */
  peek(line: Line, column: Column): string {
    const cell = this.cell(line, column);
    if (typeof cell !== 'string') return typeof cell === 'number' ? String(cell) : '';
    // ="00417" is how some programs keep a number as text.
    const text = cell.startsWith('="') ? cell.replace(/^="([^"]*)"$/, '$1') : unguardText(cell);
    return this.verbatim ? text : tidy(text, column);
  }

  text(line: Line, column: Column, maxLength = Infinity): string | undefined {
    const cell = this.cell(line, column);
    if (cell === '') return undefined;
    if (typeof cell === 'object') return this.refuse(line.row, column, `The cell ${cell.fault}`);
    if (this.clears(line, column))
      return this.refuse(
        line.row,
        column,
        `${CLEAR_CELL} empties only an MRP, a weight, a detail, an HSN, a tax rate or the pictures`,
      );
    const text = this.peek(line, column);
    if (text.includes('\0'))
      return this.refuse(line.row, column, `${quoted(text)} has a character that cannot be stored (NUL)`);
    if (LOST_LETTERS.test(text) && !String(cell).startsWith("'")) {
      const fault = `${quoted(text)} lost letters when the file was saved. Save the original as CSV UTF-8`;
      // Pasted descriptions often lost a letter long before the other shop exported them.
      if (column === 'description' && this.header.format !== 'haat')
        this.note(line.row, column, 'The description has lost some letters. Check it after the import');
      else return this.refuse(line.row, column, fault);
    }
    if (!this.verbatim && SPREADSHEET_ERROR.test(text))
      return this.refuse(line.row, column, `The cell holds the error ${quoted(text)}. Correct its formula`);
    return this.within(line.row, column, text, maxLength);
  }

  within(row: number, column: Column, text: string, maxLength: number): string | undefined {
    if (text.length <= maxLength || (text.length <= 2 * maxLength && lengthOf(text) <= maxLength))
      return text || undefined;
    return this.refuse(
      row,
      column,
      `${quoted(text)} is longer than ${maxLength.toLocaleString('en-IN')} characters`,
    );
  }

  /** At least 0, with two decimals at most. */
  decimal(line: Line, column: Column, max: number): number | undefined {
    const cell = this.cell(line, column);
    if (cell === '') return undefined;
    if (typeof cell === 'object') return this.refuse(line.row, column, `The cell ${cell.fault}`);
    const refuse = (fault: string): undefined => this.refuse(line.row, column, `${quoted(cell)} ${fault}`);
    const text = column.endsWith('Rate')
      ? this.peek(line, column).replace(/%$/, '').trim()
      : this.peek(line, column);
    const value = typeof cell === 'number' ? cell : readNumber(text, this.conventions.get(column) ?? {});
    if (typeof value !== 'number') return refuse(value.fault);
    if (value < 0 && column === 'stock' && this.header.format !== 'haat')
      return this.note(line.row, column, `The stock is ${value}, so it is imported as 0`) ?? 0;
    if (value < 0) return refuse('is negative. It must be at least 0');
    if (value > max) return refuse(`is above the limit of ${max.toLocaleString('en-IN')}`);
    const hundredths = Math.round(value * 100);
    const exact = Math.abs(value * 100 - hundredths) < FLOAT_NOISE;
    if (column === 'stock' && !(exact && hundredths % 100 === 0)) return refuse('is not a whole number');
    return exact ? hundredths / 100 : refuse('has more than two decimals. Round it');
  }

  paise(line: Line, column: Column): number | undefined {
    const rupees = this.decimal(line, column, LIMITS.priceRupees);
    return rupees === undefined ? undefined : toPaise(rupees);
  }
}
