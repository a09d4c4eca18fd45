/**
 * A picture's name is 32 hex digits of its hash. The first 12 may be replaced by a sketch: the picture's shape and two
 * of its colours, which a page shows while the picture loads.
 */

import { SKETCH_MARK } from '@haat/shared-contracts/media/pictures';
import { createHash } from 'node:crypto';
import { loadSharp } from './load-sharp';

const SKETCH_DIGITS = 12;

export function pictureHash(webp: Buffer): string {
  return createHash('sha256').update(webp).digest('hex').slice(0, 32);
}

export function matchesContent(name: string, webp: Buffer): boolean {
  return name.slice(SKETCH_DIGITS) === pictureHash(webp).slice(SKETCH_DIGITS);
}

/** A picture with transparent parts gets no sketch, since that would show through. */
export async function nameWithSketch(webp: Buffer): Promise<string> {
  const picture = (await loadSharp())(webp);
  const { width, height, hasAlpha } = await picture.metadata();
  if (hasAlpha) return pictureHash(webp);
  const grid = await picture.resize(5, 5, { fit: 'fill' }).raw().toBuffer();
  const colourAt = (cell: number): string =>
    [...grid.subarray(cell * 3, cell * 3 + 3)].map((value) => Math.round(value / 17).toString(16)).join('');
  const shape = Math.round((255 * width) / (width + height))
    .toString(16)
    .padStart(2, '0');
  return SKETCH_MARK + shape + colourAt(0) + colourAt(12) + pictureHash(webp).slice(SKETCH_DIGITS);
}
