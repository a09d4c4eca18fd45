import type { Trx } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';

/** Changes to releases happen one at a time, across processes, so nothing changes between the gate's check and the write. */
export function withReleasesLocked<Result>(
  runtime: Runtime,
  work: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  return runtime.db.transaction().execute(async (trx) => {
    // A publish writes files inside this transaction.
    await runtime.dialect.allowPauses(trx);
    await runtime.dialect.lock(trx, 'releases');
    return work(trx);
  });
}
