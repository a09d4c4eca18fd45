import { once } from 'node:events';
import { makeBackup, type BackupResult } from '../../ops/backup/automatic/make-backup';
import { causeOf } from '../../platform/errors/operator-error';
import { openRuntimeToRead } from '../../platform/runtime/runtime';
import type { Settings } from '../../platform/runtime/settings';
import { limitHeapGrowth } from '../../platform/runtime/limit-heap-growth';

async function backUp(settings: Settings): Promise<BackupResult> {
  const runtime = await openRuntimeToRead(settings);
  return makeBackup(runtime).finally(() => runtime.db.destroy());
}

/** The process that a server starts for the daily backup. */
export async function backupWorker(): Promise<void> {
  // A server that has died no longer renews the claim, so another may start a backup.
  if (!process.connected) return;
  process.once('disconnect', () => process.exit());
  const [settings] = (await once(process, 'message')) as [Settings];
  limitHeapGrowth();
  const result = await backUp(settings).catch((error: unknown) => ({
    stored: false,
    failure: causeOf(error),
  }));
  process.send?.(result, () => process.disconnect());
}
