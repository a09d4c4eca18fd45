import { json } from 'node:stream/consumers';
import { runJob } from '../../catalog/import/run-job';
import type { WorkerInput } from '../../catalog/import/start-worker';
import { openRuntimeToRead } from '../../platform/runtime/runtime';
import { limitHeapGrowth } from '../../platform/runtime/limit-heap-growth';

/** The process that a server starts for an import in the admin. That server has migrated the shop. */
export async function importWorker(): Promise<void> {
  const { settings, ...run } = (await json(process.stdin)) as WorkerInput;
  limitHeapGrowth();
  const runtime = await openRuntimeToRead(settings);
  await runJob(runtime, run).finally(() => runtime.db.destroy());
}
