import { ownPictureHash } from '@haat/shared-contracts/media/pictures';
import { MIGRATIONS } from '../../platform/database/migrate';
import { schemaAfter } from '../../platform/database/schema';
import type { Db } from '../../platform/database/tables';
import { outageOf } from '../../platform/errors/outage';
import type { Runtime } from '../../platform/runtime/runtime';
import { pictureLinks } from './picture-links';
import { restartGracePeriod } from './pictures';
import { removeCopies } from './resized';

/** How long an unused picture is kept: enough for a form that is left open over a weekend. */
export const GRACE_MS = 3 * 24 * 60 * 60_000;

/** A link through any host counts, because a shop can have several names. */
export async function hashesInUse(db: Db): Promise<Set<string>> {
  const { tables } = await schemaAfter(Object.keys(MIGRATIONS));
  return new Set((await pictureLinks(db, tables)).flatMap(({ key }) => ownPictureHash(`/${key}`) ?? []));
}

/** The row stays locked until the files are gone, so an upload or a save of the same picture comes wholly before or after. */
export async function removeIfExpired({ db, files }: Runtime, hash: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const expired = await trx
      .deleteFrom('pictures')
      .where('hash', '=', hash)
      .where('unused_since', '<=', Date.now() - GRACE_MS)
      .returning('hash')
      .executeTakeFirst();
    if (!expired) return;
    await files.remove(`media/${hash}.webp`);
    await removeCopies(files, hash);
  });
}

/** Equal pictures share a file, so one that someone else has just uploaded keeps its grace period. */
async function endGracePeriod(db: Db, hash: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    // This locks the row, so no upload slips in after the check.
    await restartGracePeriod(trx, hash);
    const uploads = trx.selectFrom('picture_uploads').select('hash').where('hash', '=', hash);
    if (await uploads.executeTakeFirst()) return;
    await trx.updateTable('pictures').set({ unused_since: 0 }).where('hash', '=', hash).execute();
  });
}

async function discard(runtime: Runtime, userId: string, url: string, which: 'one' | 'all'): Promise<void> {
  const { db } = runtime;
  const shown = ownPictureHash(url);
  const own = db.deleteFrom('picture_uploads').where('user_id', '=', userId).returning('hash');
  try {
    const uploads = await (which === 'all' ? own : own.where('hash', '=', shown ?? '')).execute();
    const hashes = new Set([shown ?? [], uploads.map(({ hash }) => hash)].flat());
    if (hashes.size === 0) return;
    const inUse = await hashesInUse(db);
    for (const hash of hashes) {
      if (inUse.has(hash)) continue;
      await endGracePeriod(db, hash);
      await removeIfExpired(runtime, hash);
    }
  } catch (error) {
    // The user's change has been saved, and a later sweep removes what is left.
    if (!outageOf(error)) throw error;
  }
}

/** Removes a user's former profile picture at once, unless something else uses it. */
export function discardProfilePicture(
  runtime: Runtime,
  user: { _id: string; imageUrl: string },
): Promise<void> {
  return discard(runtime, user._id, user.imageUrl, 'one');
}

/** Removes a deleted user's profile picture and uploads, unless something else uses them. */
export function discardPicturesOf(runtime: Runtime, user: { _id: string; imageUrl: string }): Promise<void> {
  return discard(runtime, user._id, user.imageUrl, 'all');
}
