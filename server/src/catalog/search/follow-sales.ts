import { indiaDate } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { runningSales, saleFinder, type SaleFinder } from '../sale-prices/running-sales';
import type { Changed } from './changes';

/** Stands in the feed of changes where a product's id would, so that every process reads the sales again. */
export const SALES_CHANGED = 'sales';

/**
 * Each call returns the running sales if they differ from the last call's, through an edit or a new day.
 * Calls must not overlap.
 */
export function followSales(db: Db): (changed: Changed) => Promise<SaleFinder | undefined> {
  let readOn: string | undefined;
  let known = JSON.stringify([]);
  return async (changed) => {
    const today = indiaDate(Date.now());
    if (today === readOn && changed !== 'all' && !changed.has(SALES_CHANGED)) return undefined;
    // If the read fails, the next call tries again.
    readOn = undefined;
    const sales = await runningSales(db, today);
    readOn = today;
    const before = known;
    known = JSON.stringify(sales);
    return known === before ? undefined : saleFinder(sales);
  };
}
