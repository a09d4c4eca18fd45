import { ownPictureHash } from '@haat/shared-contracts/media/pictures';
import type { Db } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';
import type { FileStore } from '../../platform/files/file-store';
import type { Runtime } from '../../platform/runtime/runtime';
import { nameWithSketch, pictureHash } from './picture-names';

/** Stores a WebP under its name, and returns its URL, which is its key with a leading slash. */
export async function storePicture(
  files: FileStore,
  webp: Buffer,
  hash = pictureHash(webp),
): Promise<string> {
  const key = `media/${hash}.webp`;
  await files.write(key, webp);
  return `/${key}`;
}

/** Stops the sweep from removing the picture for a whole grace period. */
export async function restartGracePeriod(db: Db, hash: string): Promise<void> {
  const grace = { unused_since: Date.now() };
  await db
    .insertInto('pictures')
    .values({ hash, ...grace })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(grace))
    .execute();
}

/** The rows are written before the file, so a crash leaves no file that the sweep does not know of. */
export async function storeUpload({ db, files }: Runtime, webp: Buffer, userId: string): Promise<string> {
  const hash = await nameWithSketch(webp);
  const time = { uploaded_at: Date.now() };
  await db.transaction().execute(async (trx) => {
    await restartGracePeriod(trx, hash);
    await trx
      .insertInto('picture_uploads')
      .values({ hash, user_id: userId, ...time })
      .onConflict((conflict) => conflict.columns(['hash', 'user_id']).doUpdateSet(time))
      .execute();
  });
  return storePicture(files, webp, hash);
}

/** For a picture that nobody uploaded. Unless something comes to use it, the sweep removes it. */
export async function storeDownload({ db, files }: Runtime, webp: Buffer): Promise<string> {
  const hash = await nameWithSketch(webp);
  await restartGracePeriod(db, hash);
  return storePicture(files, webp, hash);
}

export async function readPicture(files: FileStore, url: string): Promise<Buffer | null> {
  return ownPictureHash(url) ? files.read(url.slice(1)) : null;
}

/**
 * Call it before the transaction that saves a picture's URL. It keeps the sweep from removing the picture meanwhile, and
 * refuses one that is not there, because checks and backups expect a file behind every stored name.
 */
export async function reservePicture({ db, files }: Runtime, url: string): Promise<void> {
  const hash = ownPictureHash(url);
  if (!hash) return;
  await db
    .updateTable('pictures')
    .set({ unused_since: Date.now() })
    .where('hash', '=', hash)
    .where('unused_since', 'is not', null)
    .execute();
  if (!(await readPicture(files, url))) {
    throw invalid('imageUrl', 'Image URL must be an http(s) link or a picture uploaded to this shop');
  }
}
