import { ownPictureHash } from '@haat/shared-contracts/media/pictures';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { databaseCreatedAt } from '../../platform/database/migrate';
import { batchesOf } from '../../platform/database/rows';
import { ignoreMissing } from '../../platform/files/ignore-missing';
import { repeatUntilStopped } from '../../platform/runtime/repeat';
import type { Runtime } from '../../platform/runtime/runtime';
import { GRACE_MS, hashesInUse, removeIfExpired } from './unused-pictures';

const SWEEP_EVERY_MS = 60 * 60_000;
const ROWS_PER_STATEMENT = 1_000;

/**
 * Pictures in the data folder that have no row, such as those uploaded before there was a table of them. One that is
 * older than the database is left out: with a wrong DATABASE_URL, it belongs to another shop.
 */
async function unlistedPictures(
  { db, settings }: Runtime,
  isKnown: (hash: string) => boolean,
): Promise<string[]> {
  const folder = path.join(settings.dataDir, 'media');
  const createdAt = await databaseCreatedAt(db);
  const hashes: string[] = [];
  for (const name of (await readdir(folder).catch(ignoreMissing)) ?? []) {
    const hash = ownPictureHash(`/media/${name}`);
    if (!hash || isKnown(hash)) continue;
    const stats = await stat(path.join(folder, name)).catch(ignoreMissing);
    if (stats && stats.mtimeMs >= createdAt) hashes.push(hash);
  }
  return hashes;
}

async function markUnusedSince(
  { db, dialect }: Runtime,
  hashes: string[],
  time: number | null,
): Promise<void> {
  for (const batch of batchesOf(hashes, ROWS_PER_STATEMENT)) {
    await db.transaction().execute(async (trx) => {
      // Two sweeps would otherwise lock the same rows in different orders.
      await dialect.lock(trx, 'picture-sweep');
      await trx
        .insertInto('pictures')
        .values(batch.map((hash) => ({ hash, unused_since: time })))
        .onConflict((conflict) => conflict.column('hash').doUpdateSet({ unused_since: time }))
        .execute();
    });
  }
}

/**
 * Removes the pictures that nothing has used for the grace period. A picture that a running backup needs was in use
 * when the backup began, so it is days from removal.
 */
export async function sweepPictures(runtime: Runtime, stop?: AbortSignal): Promise<void> {
  const { db } = runtime;
  const now = Date.now();
  const rows = await db.selectFrom('pictures').selectAll().execute();
  const unusedSince = new Map(rows.map((row) => [row.hash, row.unused_since]));
  const inUse = await hashesInUse(db);
  const unused = rows.filter(({ hash }) => !inUse.has(hash));

  const newlyUsed = [...inUse].filter((hash) => unusedSince.get(hash) !== null);
  const newlyUnused = unused.filter((row) => row.unused_since === null).map(({ hash }) => hash);
  const unlisted = await unlistedPictures(runtime, (hash) => unusedSince.has(hash) || inUse.has(hash));
  await markUnusedSince(runtime, newlyUsed, null);
  await markUnusedSince(runtime, [...newlyUnused, ...unlisted], now);

  await db
    .deleteFrom('picture_uploads')
    .where('uploaded_at', '<=', now - GRACE_MS)
    .execute();
  for (const { hash, unused_since: since } of unused) {
    if (stop?.aborted) return;
    if (since !== null && since <= now - GRACE_MS) await removeIfExpired(runtime, hash);
  }
}

/** Sweeps now and every hour. Returns the function that stops it. */
export function startPictureSweeper(
  runtime: Runtime,
  onError: (error: unknown) => void,
): () => Promise<void> {
  return repeatUntilStopped(SWEEP_EVERY_MS, (stop) => sweepPictures(runtime, stop), onError);
}
