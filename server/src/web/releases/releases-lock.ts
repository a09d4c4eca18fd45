import type { Trx } from '../../platform/database/tables';
import type { Shop } from '../../platform/runtime/runtime';

/** Changes to releases happen one at a time, across processes, so the gate always judges the shop as it will be. */
export function withReleasesLocked<Result>(shop: Shop, work: (trx: Trx) => Promise<Result>): Promise<Result> {
  return shop.db.transaction().execute(async (trx) => {
    // A publish writes files inside this transaction.
    await shop.dialect.allowPauses(trx);
    await shop.dialect.lock(trx, 'releases');
    return work(trx);
  });
}
