import { LIMITS } from '@haat/shared-contracts/limits';
import { isWholePaise, toPaise } from '@haat/shared-contracts/money';
import { digitsOf } from '@haat/shared-contracts/text/digits';
import { indiaDate } from '../../platform/database/india-time';
import type { Line } from '../../platform/tabular/body-lines';
import { dateOrderOf, readDate, type DateOrder } from '../../platform/tabular/dates';
import type { GridCell } from '../../platform/tabular/grid';
import { conventionShownBy, readNumber, type Convention } from '../../platform/tabular/numbers';
import { quoted } from '../../platform/tabular/quoted';

/** Why one row of a file is left out. The other rows are not affected. */
export class RowFault extends Error {}

/** What programs write in place of a blank. */
const NOTHING = /^(?:(?:₹|rs\.?)? ?[-–—]+|n\.?\/?a\.?|nil|none|null|nan|0000-00-00(?: 00:00:00)?)$/i;
const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/i;
/** A spreadsheet keeps fifteen digits of a number. */
const FIRST_ROUNDED = 1e15;
const MAX_TEXT_LENGTH = 200;
const MAX_CODE_LENGTH = 60;

function plainText(cell: GridCell): string {
  if (typeof cell === 'object') return cell.date ?? '';
  const text = String(cell)
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/[\u00AD\u200B\u200E\u200F\uFEFF\p{Surrogate}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    // Couriers keep a long number as text in these ways.
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^['`]([^'`]*)'?$/, '$1');
  return NOTHING.test(text) ? '' : text;
}

/** Reads the cells of a courier's file by column. A cell that cannot be read throws a `RowFault`. */
export class SheetCells<Column extends string> {
  private readonly dateOrders = new Map<Column, DateOrder>();
  private readonly conventions = new Map<Column, Convention>();

  constructor(
    private readonly lines: Line[],
    private readonly places: Map<Column, number>,
    private readonly names: string[],
  ) {}

  private cell({ cells }: Line, column: Column): GridCell {
    return cells[this.places.get(column) ?? -1] ?? '';
  }

  private fault(column: Column, text: string): RowFault {
    return new RowFault(`${this.names[this.places.get(column) ?? -1]}: ${text}`);
  }

  private allOf(column: Column): string[] {
    return this.lines.map((line) => plainText(this.cell(line, column)));
  }

  text(line: Line, column: Column): string {
    const cell = this.cell(line, column);
    if (typeof cell === 'object') throw this.fault(column, `the cell ${cell.fault}`);
    const text = plainText(cell);
    if (/^#(?:N\/A|[A-Z/0]+[!?]|#+)$/.test(text))
      throw this.fault(column, `the cell holds the error ${text}`);
    return text;
  }

  /** An identifier such as a reference or a tracking number, without the grouping or decimals of a number format. */
  code(line: Line, column: Column): string {
    const [cell, text] = [this.cell(line, column), this.text(line, column).normalize('NFKC')];
    if (ROUNDED.test(text) || (typeof cell === 'number' && cell >= FIRST_ROUNDED)) {
      throw this.fault(
        column,
        `a spreadsheet has rounded the number to ${quoted(text)}. Upload the file as the courier gave it`,
      );
    }
    if (text.length > MAX_CODE_LENGTH)
      throw this.fault(column, `${quoted(text)} is longer than ${MAX_CODE_LENGTH} characters`);
    const whole = /^(\p{Nd}+|\p{Nd}{1,3}(?:[,. '’]\p{Nd}{2,3})*[,. '’]\p{Nd}{3})(?:[.,]00?)?$/u.exec(
      text,
    )?.[1];
    return whole ? digitsOf(whole) || text : text;
  }

  /** A date in the past, as YYYY-MM-DD. Empty for a blank cell. */
  date(line: Line, column: Column): string {
    const cell = this.cell(line, column);
    const text = typeof cell === 'object' && cell.date ? cell.date : this.text(line, column);
    if (text === '') return '';
    const order = this.dateOrders.get(column) ?? dateOrderOf(this.allOf(column), indiaDate(Date.now()));
    this.dateOrders.set(column, order);
    const date = readDate(text, order);
    if (!date) throw this.fault(column, `${quoted(text)} is no date. Write it like 25-12-2026`);
    return date;
  }

  private conventionOf(column: Column): Convention {
    const shown = this.lines.flatMap((line) => {
      const cell = this.cell(line, column);
      return (typeof cell === 'string' && conventionShownBy(cell)) || [];
    });
    const commas = shown.filter(({ mark }) => mark === ',').length;
    if (shown.length === 0) return {};
    return {
      mark: commas > shown.length / 2 ? ',' : '.',
      longFractions: shown.some(({ longFractions }) => longFractions),
    };
  }

  /** 0 for a blank cell. */
  paise(line: Line, column: Column): number {
    const [cell, text] = [this.cell(line, column), this.text(line, column)];
    if (text === '') return 0;
    const convention = this.conventions.get(column) ?? this.conventionOf(column);
    this.conventions.set(column, convention);
    const rupees = typeof cell === 'number' ? cell : readNumber(text, convention);
    if (typeof rupees !== 'number') throw this.fault(column, `${quoted(text)} ${rupees.fault}`);
    if (Math.abs(rupees) > LIMITS.priceRupees) throw this.fault(column, `${quoted(text)} is too large`);
    // A formula's result may be off by a tiny binary fraction.
    const rounded = Number(rupees.toFixed(6));
    if (!isWholePaise(rounded)) throw this.fault(column, `${quoted(text)} has more than two decimals`);
    return toPaise(rounded);
  }
}
