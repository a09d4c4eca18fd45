import { createHash } from 'node:crypto';
import { ownPictureHash } from '@haat/shared-contracts/pictures';
import type { FileStore } from '../files/file-store';
import { invalid } from '../http/refusal';
import type { Shop } from '../shop/shop';
import { removeCopies } from './resized';

export function pictureKey(webp: Buffer): string {
  return `media/${createHash('sha256').update(webp).digest('hex').slice(0, 32)}.webp`;
}

/** Stores a WebP under its hash, and answers its URL. Without the first slash, that is its key. */
export async function storePicture(files: FileStore, webp: Buffer): Promise<string> {
  const key = pictureKey(webp);
  await files.write(key, webp);
  return `/${key}`;
}

export async function readPicture(files: FileStore, url: string): Promise<Buffer | null> {
  return ownPictureHash(url) ? files.read(url.slice(1)) : null;
}

/** Checks and backups expect a file behind every stored picture's name, so nobody may make one up. */
export async function requirePicture(files: FileStore, url: string): Promise<void> {
  if (ownPictureHash(url) && !(await readPicture(files, url))) {
    throw invalid('imageUrl', 'Image URL must be an http(s) link or a picture uploaded to this shop');
  }
}

/** Equal pictures share a file, so it goes only if nothing else shows it. */
export async function removeUnusedPicture({ db, files }: Shop, url: string): Promise<void> {
  const hash = ownPictureHash(url);
  if (!hash) return;
  for (const table of ['users', 'store_settings', 'products', 'more_pictures', 'order_lines'] as const) {
    if (
      await db.selectFrom(table).select('image_url').where('image_url', '=', url).limit(1).executeTakeFirst()
    )
      return;
  }
  await files.remove(url.slice(1));
  await removeCopies(files, hash);
}
