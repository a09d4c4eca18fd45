import { LIMITS } from '@haat/shared-contracts/limits';
import { invalid, Refusal } from '../http/refusal';
import { loadSharp } from './load-sharp';

/** Enough for the product view's zoom. */
const LONGEST_SIDE = 2_000;
/** sharp calls AVIF `heif`. SVG is left out, because drawing one can take any amount of work. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif'];

function unreadable(upload: Buffer): Refusal {
  const isHeic = /^ftyp(he[iv][cxms]|m[is]f1)/.test(upload.toString('latin1', 4, 12));
  return invalid(
    'file',
    isHeic
      ? 'This file is a HEIC picture, which cannot be read here. Save it as a JPEG and upload that'
      : 'The file must be a JPEG, PNG, WebP, AVIF or GIF picture',
  );
}

/** An upright WebP made from the pixels alone, so no location or other metadata survives. */
export async function reEncode(upload: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  try {
    // The size is checked below, from the header, to give its own message.
    const picture = sharp(upload, { limitInputPixels: false, failOn: 'error' });
    const { format, width, height } = await picture.metadata();
    if (!FORMATS.includes(format)) throw unreadable(upload);
    if (width * height > LIMITS.picturePixels) {
      throw new Refusal(413, `The picture can have at most ${LIMITS.picturePixels / 1e6} megapixels`);
    }
    return await picture
      .rotate()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 82 })
      .toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable(upload);
  }
}
