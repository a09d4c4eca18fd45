import type { Trx } from '../platform/database/tables';
import type { Runtime } from '../platform/runtime/runtime';

export const CATALOGUE_LOCK = 'catalogue';

/** Edits run one at a time, because their rules span rows: SKUs, MRPs under a tax rule, empty categories. Orders never take this lock. */
export function editCatalogue<Result>(
  runtime: Runtime,
  work: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, CATALOGUE_LOCK);
    return work(trx);
  });
}
