import { LIMITS } from '@haat/shared-contracts/limits';
import { toPaise } from '@haat/shared-contracts/money';
import { lengthOf } from '@haat/shared-contracts/schemas/fields';
import type { GridCell } from '../spreadsheets/grid';
import { LOST_LETTERS, unguardText } from '../spreadsheets/text-guard';
import type { Header } from './find-header';
import { quoted, type Findings } from './findings';
import type { Column } from './header-names';
import { numberConventions } from './number-conventions';
import { readNumber, type Convention } from './numbers';

export interface Line {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: readonly GridCell[];
}

const MANY_LINES = new Set<Column>(['description', 'shortDescription', 'sizeChart', 'maker']);
const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|#{3,})$/;
/** The most by which binary fractions put a sum off, in hundredths. */
const FLOAT_NOISE = 1e-5;

/** Drops what pasting and other systems leave in text unseen. */
function tidy(text: string, column: Column): string {
  if (!/[^ -~]/.test(text)) return text;
  const plain = text
    .replace(/[\u200B\u200E\u200F\uFEFF]/g, '')
    .replace(/\u00A0/g, ' ')
    .replace(/[a-z][\u0300-\u036F]+/gi, (letter) => letter.normalize());
  return (MANY_LINES.has(column) ? plain.replace(/\r\n?/g, '\n') : plain.replace(/[^\S ]+/g, ' ')).trim();
}

/** Reads cells by column. A cell that is blank or wrong reads as undefined, and a wrong one is reported. */
export class Table {
  private readonly conventions: Map<Column, Convention>;
  /** The shop's own export must come back letter for letter. */
  private readonly verbatim: boolean;

  constructor(
    readonly header: Header,
    readonly lines: Line[],
    readonly findings: Findings,
  ) {
    this.conventions = numberConventions(lines, header.places);
    this.verbatim = this.has('productId');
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
    const text = this.peek(line, column);
    if (text.includes('\0'))
      return this.refuse(line.row, column, `${quoted(text)} has a character that cannot be stored (NUL)`);
    if (LOST_LETTERS.test(text) && !String(cell).startsWith("'"))
      return this.refuse(
        line.row,
        column,
        `${quoted(text)} lost letters when the file was saved. Save the original as CSV UTF-8`,
      );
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
