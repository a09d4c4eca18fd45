/** Dates as people and spreadsheets write them. A time of day is dropped. */

import { digitsOf } from '@haat/shared-contracts/text/digits';
import { DAY_MS, indiaDate } from '../database/india-time';
import { DAY_ZERO } from './workbook-cells';

export type DateOrder = 'day-first' | 'month-first';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WITH_ZONE = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)? ?(?:z|[+-]\d\d:?\d\d)$/i;
const TIME = /(?:t|,? (?:at )?)\d\d?:\d\d.*$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/;

function dateOf(year = '', month = '', day = ''): string | undefined {
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3)) + 1;
  const date = `${year.length === 2 ? '20' : ''}${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return /^2\d{3}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** As YYYY-MM-DD, or undefined if the text is no date. `order` decides only a date such as 01/02/2026. */
export function readDate(text: string, order: DateOrder): string | undefined {
  if (text.length > 60) return undefined;
  const plain = text.replace(/\p{Nd}/gu, (digit) => digitsOf(digit) || digit).toLowerCase();
  if (WITH_ZONE.test(plain)) {
    const instant = Date.parse(plain.toUpperCase().replace(' ', 'T').replace(' ', ''));
    return Number.isNaN(instant) ? undefined : indiaDate(instant);
  }
  // A date whose cell lost its format shows its count of days.
  if (/^[45]\d{4}(?:[.,]\d+)?$/.test(plain))
    return new Date(DAY_ZERO + parseInt(plain, 10) * DAY_MS).toISOString().slice(0, 10);
  const bare = plain
    .replace(TIME, '')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/, '');
  const parts = /^(2\d{3})(\d\d)(\d\d)$/.exec(bare)?.slice(1) ?? bare.match(/\d+|[a-z]+/g) ?? [];
  const [first = '', second = '', third] = parts;
  if (parts.length !== 3) return undefined;
  if (/^\d{4}$/.test(first)) return dateOf(first, second, third);
  const monthFirst = /[a-z]/.test(first) || (order === 'month-first' && /\d/.test(second));
  return monthFirst ? dateOf(third, first, second) : dateOf(third, second, first);
}

/**
 * The order in which a column writes past dates. It is day first, as in India, unless more of its cells are real and
 * past dates when read month first.
 */
export function dateOrderOf(cells: string[], today: string): DateOrder {
  const fitting = (order: DateOrder): number =>
    cells.filter((cell) => (readDate(cell, order) ?? '9') <= today).length;
  return fitting('month-first') > fitting('day-first') ? 'month-first' : 'day-first';
}

/** Such as '5 Dec 2026', so that a preview shows how a date was read. */
export function spellDate(date: string): string {
  return new Date(date).toLocaleDateString('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });
}
