import { DAY_MS, indiaDate, startOfIndiaDate } from '../../../platform/database/india-time';
import { databaseCreatedAt } from '../../../platform/database/migrate';
import type { Db } from '../../../platform/database/tables';
import type { JobState } from '../../../platform/monitoring/background-jobs';

const HOUR_MS = 60 * 60_000;
/** In India, when a shop is quietest. */
const BACKUP_HOUR = 3;

function firstBackupTimeAfter(instant: number): number {
  const today = startOfIndiaDate(indiaDate(instant)) + BACKUP_HOUR * HOUR_MS;
  return today > instant ? today : today + DAY_MS;
}

/**
 * When the next daily backup is due, which is in the past if no server was running then. A new or newly restored
 * shop has none in its first hour, so a shop that is made for a test never writes one.
 */
export async function backupDueAt(db: Db, { succeeded_at }: JobState): Promise<number> {
  if (succeeded_at > 0) return firstBackupTimeAfter(succeeded_at);
  return firstBackupTimeAfter((await databaseCreatedAt(db)) + HOUR_MS);
}

/** A backup that failed is tried again an hour later. */
export async function mayStartBackup(db: Db, job: JobState, now: number): Promise<boolean> {
  return job.claimed_until <= now && job.failed_at + HOUR_MS <= now && (await backupDueAt(db, job)) <= now;
}
