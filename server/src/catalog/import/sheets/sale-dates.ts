/** WooCommerce keeps a sale's price in its export before the sale begins, and after it ends. */

import { DAY_MS, INDIA_OFFSET_MS } from '../../../platform/database/india-time';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import type { Table } from './table';

type DateColumn = 'saleStarts' | 'saleEnds';

const DATE =
  /^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:[ T]+(\d{1,2}):(\d\d)(?::(\d\d))?(?: ?([ap])m)?(?:Z|[+-]\d\d:?\d\d)?)?$/i;

/** In India's time. A spreadsheet may have saved the day or the month first, so there can be two. */
function readingsOf(text: string, column: DateColumn): number[] {
  const match = DATE.exec(text);
  if (!match) return [];
  const [a = 0, b = 0, c = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  const half = match[7]?.toLowerCase();
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  const time = ((hours * 60 + minute) * 60 + second) * 1000;
  const year = c < 100 ? 2000 + c : c;
  const days: [number, number, number][] =
    a > 31
      ? [[a, b, c]]
      : [
          [year, b, a],
          [year, a, b],
        ];
  return days.flatMap(([y, month, day]) => {
    const midnight = new Date(Date.UTC(y, month - 1, day));
    if (midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) return [];
    // A sale lasts through its last day.
    return midnight.getTime() - INDIA_OFFSET_MS + (column === 'saleEnds' && time === 0 ? DAY_MS : time);
  });
}

/** Undefined if the cell is blank, or has been refused. */
function hasPassed(table: Table, line: Line, column: DateColumn): boolean | undefined {
  const cell = table.cell(line, column);
  if (cell === '') return undefined;
  const text = typeof cell === 'object' ? (cell.date ?? '') : table.peek(line, column);
  const answers = new Set(readingsOf(text, column).map((moment) => moment <= Date.now()));
  if (answers.size === 1) return answers.has(true);
  const fault = answers.size === 0 ? 'is not a date' : 'could have the day or the month first';
  return table.refuse(line.row, column, `${quoted(text)} ${fault}. Write it as 2025-03-31`);
}

/** Whether the row's sale price holds today. An import creates no timed sale, so a note tells of each date that counts. */
export function saleIsOn(table: Table, line: Line): boolean {
  if (table.cell(line, 'price') === '') return false;
  const [begun, ended] = [hasPassed(table, line, 'saleStarts'), hasPassed(table, line, 'saleEnds')];
  const sale = `The sale of ${quoted(table.peek(line, 'title') || table.peek(line, 'sku'))}`;
  if (ended) table.note(line.row, 'saleEnds', `${sale} has ended, so it has its regular price`);
  else if (begun === false)
    table.note(line.row, 'saleStarts', `${sale} has not begun, so it has its regular price`);
  else if (ended === false)
    table.note(
      line.row,
      'saleEnds',
      `${sale} is on. Its price stays after the end date, until you change it`,
    );
  return !ended && begun !== false;
}
