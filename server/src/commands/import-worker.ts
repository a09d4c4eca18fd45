import { json } from 'node:stream/consumers';
import { runJob } from '../imports/run-job';
import { spareMemory } from '../shop/spare-memory';
import type { WorkOrder } from '../imports/start-worker';
import { openShopToRead } from '../shop/shop';

/** The process that a server starts for an import in the admin. That server has migrated the shop. */
export async function importWorker(): Promise<void> {
  const { settings, ...run } = (await json(process.stdin)) as WorkOrder;
  spareMemory();
  const shop = await openShopToRead(settings);
  await runJob(shop, run).finally(() => shop.db.destroy());
}
