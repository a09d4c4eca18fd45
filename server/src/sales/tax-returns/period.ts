import type { ReturnPeriod } from '@haat/shared-contracts/invoices/gstr1-sections';
import { INDIA_OFFSET_MS } from '../../platform/database/india-time';

/** From `start`, up to but not including `end`. */
export interface Period {
  start: number;
  end: number;
}

/** That month in India, or the quarter that it is in. `month` is YYYY-MM. */
export function periodOf(month: string, length: ReturnPeriod = 'month'): Period {
  const months = length === 'quarter' ? 3 : 1;
  const index = Number(month.slice(5)) - 1;
  const first = index - (index % months);
  const startOf = (monthIndex: number): number =>
    Date.UTC(Number(month.slice(0, 4)), monthIndex) - INDIA_OFFSET_MS;
  return { start: startOf(first), end: startOf(first + months) };
}
