import { LIMITS } from '@haat/shared-contracts/limits';
import { open } from 'node:fs/promises';
import type { Metadata } from 'sharp';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { decodingMemory } from './decoding-memory';
import { loadSharp } from './load-sharp';
import { heavyQueue, lightQueue } from './picture-queues';

/** In pixels. A product's picture has enough for the product view's zoom. */
export const LONGEST_SIDE = { product: 2_000, review: 1_200, avatar: 400 };

/** sharp calls AVIF `heif`. SVG is left out, because drawing one can take any amount of work. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif'];

/** Keeps a server within 600 MB, and admits a 64-megapixel photograph even as a progressive JPEG. */
const MAX_DECODING_BYTES = 260_000_000;
const MAX_LIGHT = { bytes: 25_000_000, pixels: 25_000_000 };

async function firstBytes(file: string): Promise<Buffer> {
  const handle = await open(file);
  return (await handle.read(Buffer.alloc(12)).finally(() => handle.close())).buffer;
}

async function unreadable(file: string | Buffer): Promise<Refusal> {
  const buffer = typeof file === 'string' ? await firstBytes(file) : file;
  const isHeic = /^ftyp(he[iv][cxms]|m[is]f1)/.test(buffer.toString('latin1', 4, 12));
  return invalid(
    'file',
    isHeic
      ? 'This file is a HEIC picture, which cannot be read here. Save it as a JPEG and upload that'
      : 'The file must be a JPEG, PNG, WebP, AVIF or GIF picture',
  );
}

function refuseTooLarge(header: Metadata): void {
  const { width, height } = header;
  if (width * height > LIMITS.picturePixels) {
    throw new Refusal(413, `The picture can have at most ${LIMITS.picturePixels / 1e6} megapixels`);
  }
  if (decodingMemory(header) > MAX_DECODING_BYTES) {
    throw new Refusal(
      413,
      `At ${width} × ${height} pixels, this kind of picture is too large to open. Make it smaller, or save it as a JPEG that is not progressive`,
    );
  }
}

/** An upright WebP made from the pixels alone, so no location or other metadata survives. Jobs are queued per uploader. */
export async function reEncode(
  file: string | Buffer,
  longestSide: number,
  uploaderId: string,
): Promise<Buffer> {
  const sharp = await loadSharp();
  try {
    // The size is checked below, from the header, to give its own message.
    const picture = sharp(file, { limitInputPixels: false, failOn: 'error' });
    const header = await picture.metadata();
    if (!FORMATS.includes(header.format)) throw await unreadable(file);
    refuseTooLarge(header);
    const isLight =
      decodingMemory(header) <= MAX_LIGHT.bytes && header.width * header.height <= MAX_LIGHT.pixels;
    return await (isLight ? lightQueue : heavyQueue)(uploaderId, () =>
      picture
        .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
        // After the resize, because turning a picture holds all of it in memory.
        .autoOrient()
        .webp({ quality: 82 })
        .toBuffer(),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : await unreadable(file);
  }
}
