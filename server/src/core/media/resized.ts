import {
  PICTURE_FORMATS,
  PICTURE_WIDTHS,
  resizedUrl,
  type PictureFormat,
  type PictureWidth,
} from '@haat/shared-contracts/media/pictures';
import type { Sharp } from 'sharp';
import type { FileStore } from '../../platform/files/file-store';
import { loadSharp } from './load-sharp';
import { lightQueue } from './picture-queues';

export interface Copy {
  hash: string;
  width: PictureWidth;
  format: PictureFormat;
}

/** WhatsApp shows no link preview for a larger JPEG. */
const MAX_JPEG_BYTES = 300_000;

async function smallJpeg(picture: Sharp, quality = 80): Promise<Buffer> {
  const jpeg = await picture.flatten({ background: 'white' }).jpeg({ quality, mozjpeg: true }).toBuffer();
  return jpeg.length < MAX_JPEG_BYTES || quality <= 5 ? jpeg : smallJpeg(picture, quality - 15);
}

/** A shopper waits for the first copy, so AVIF takes a low effort. */
const ENCODERS: Record<PictureFormat, (picture: Sharp) => Promise<Buffer>> = {
  avif: (picture) => picture.avif({ quality: 50, effort: 2, chromaSubsampling: '4:2:0' }).toBuffer(),
  webp: (picture) => picture.webp({ quality: 75 }).toBuffer(),
  jpeg: smallJpeg,
};

const inFlight = new Map<string, Promise<Buffer | null>>();

function keyOf({ hash, width, format }: Copy): string {
  return resizedUrl(hash, width, format).slice(1);
}

/** Only the listed widths and formats exist, which bounds the work and the space that a picture can cost. */
export function parseCopyUrl(url: string): Copy | undefined {
  const [, digits, hash = '', extension] = /^\/media\/(\d+)\/([0-9a-f]{32})\.(\w+)$/.exec(url) ?? [];
  const width = PICTURE_WIDTHS.find((each) => String(each) === digits);
  const format = PICTURE_FORMATS.find((each) => each === extension);
  return width && format && { hash, width, format };
}

async function makeCopy(files: FileStore, copy: Copy): Promise<Buffer | null> {
  const originalKey = `media/${copy.hash}.webp`;
  const original = await files.read(originalKey);
  if (!original) return null;
  const sharp = await loadSharp();
  // Pictures are shown in a 9:10 frame.
  const frame = { width: copy.width, height: Math.round((copy.width * 10) / 9) };
  const content = await ENCODERS[copy.format](
    sharp(original).resize({ ...frame, fit: 'inside', withoutEnlargement: true }),
  );
  // On a full disk the picture still shows, and is made again next time.
  await files.write(keyOf(copy), content).catch(() => undefined);
  // The picture may have been removed while its copy was being made.
  if (!(await files.read(originalKey))) await files.remove(keyOf(copy));
  return content;
}

/** A copy that is missing is made and stored, but not backed up. Jobs are queued per picture, so none delays another. */
export async function readCopy(files: FileStore, copy: Copy): Promise<Buffer | null> {
  const key = keyOf(copy);
  const kept = await files.read(key);
  if (kept) return kept;
  const making =
    inFlight.get(key) ??
    lightQueue(copy.hash, () => makeCopy(files, copy)).finally(() => inFlight.delete(key));
  inFlight.set(key, making);
  return making;
}

export async function removeCopies(files: FileStore, hash: string): Promise<void> {
  await Promise.all(
    PICTURE_WIDTHS.flatMap((width) =>
      PICTURE_FORMATS.map((format) => files.remove(keyOf({ hash, width, format }))),
    ),
  );
}
