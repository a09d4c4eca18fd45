import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { DAY_MS, indiaDate, startOfIndiaDate } from '../../platform/database/india-time';

/** Whole days in India. `start` is the first day's midnight. */
export interface Period {
  start: number;
  days: number;
}

export function periodEnding(now: number, days: number): Period {
  return { start: startOfIndiaDate(indiaDate(now)) - (days - 1) * DAY_MS, days };
}

export function dateOf({ start }: Period, day: number): string {
  return indiaDate(start + day * DAY_MS);
}

export function placedIn({ start, days }: Period): RawBuilder<SqlBool> {
  return sql`orders.created_at >= ${start} and orders.created_at < ${start + days * DAY_MS}`;
}

/** Counts from 0. The numbers are written into the SQL, because SQLite would bind them as fractions. */
export function dayPlaced({ start }: Period): RawBuilder<number> {
  return sql`(orders.created_at - ${sql.lit(start)}) / ${sql.lit(DAY_MS)}`;
}
