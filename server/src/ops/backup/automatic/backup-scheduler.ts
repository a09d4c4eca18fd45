import { causeOf } from '../../../platform/errors/operator-error';
import {
  claimJob,
  failureColumns,
  readJob,
  updateJob,
  type JobState,
} from '../../../platform/monitoring/background-jobs';
import type { Db } from '../../../platform/database/tables';
import { repeatUntilStopped } from '../../../platform/runtime/repeat';
import type { Runtime } from '../../../platform/runtime/runtime';
import { sleep } from '../../../platform/runtime/sleep';
import { backUpInChild } from './backup-process';
import type { BackupResult } from './make-backup';
import { mayStartBackup } from './schedule';

const POLL_EVERY_MS = 10_000;
/** If a server dies during a backup, another takes over after this. */
const CLAIM_MS = 10 * 60_000;
const RENEW_EVERY_MS = 60_000;

type BackUp = (signal: AbortSignal) => Promise<BackupResult>;

/** Resolves when `signal` is aborted, or when another process has taken the claim. */
async function keepClaim(db: Db, job: JobState, signal: AbortSignal): Promise<void> {
  while (await sleep(RENEW_EVERY_MS, signal)) {
    const until = Date.now() + CLAIM_MS;
    // After an error, the claim has time left for more tries.
    const renewed = await claimJob(db, job, until).catch(() => undefined);
    if (renewed === false) return;
    if (renewed) job.claimed_until = until;
  }
}

/** Of any number of processes, one makes the backup that is due. Undefined if this one made none. */
export async function backUpIfDue(
  db: Db,
  backUp: BackUp,
  stopping: AbortSignal,
): Promise<BackupResult | undefined> {
  const startedAt = Date.now();
  const seen = await readJob(db, 'backup');
  const job = { ...seen, claimed_until: startedAt + CLAIM_MS };
  if (!(await mayStartBackup(db, seen, startedAt)) || !(await claimJob(db, seen, job.claimed_until))) {
    return undefined;
  }

  const ending = new AbortController();
  const signal = AbortSignal.any([stopping, ending.signal]);
  const claimEnded = keepClaim(db, job, signal).then(() => ending.abort());
  const result = await backUp(signal);
  const interrupted = signal.aborted && !result.stored;
  ending.abort();
  await claimEnded;
  if (interrupted) {
    // It is not a failure: the next server to look makes the backup.
    await claimJob(db, job, 0);
    return undefined;
  }
  await updateJob(db, 'backup', {
    claimed_until: 0,
    ...(result.stored && { succeeded_at: startedAt }),
    ...(result.failure ? failureColumns(result.failure) : { failure: '' }),
  });
  return result;
}

/** Makes the daily backup in the background. Returns the function that stops it. */
export function startBackupScheduler(
  { db, settings }: Runtime,
  warn: (line: string) => void,
): () => Promise<void> {
  if (!settings.backups) return () => Promise.resolve();
  async function poll(stopping: AbortSignal): Promise<void> {
    // It waits first, so that a start has the machine to itself.
    if (!(await sleep(POLL_EVERY_MS, stopping))) return;
    const result = await backUpIfDue(db, (signal) => backUpInChild(settings, signal), stopping);
    if (result?.failure) warn(`Backups are failing. ${result.failure}`);
  }
  return repeatUntilStopped(0, poll, (error) =>
    warn(`The daily backup waits for the database (${causeOf(error)}).`),
  );
}
