import type { Metadata } from 'sharp';

/** About how many rows libvips holds while it shrinks a picture that it can read from top to bottom. */
const BUFFERED_ROWS = { jpeg: 500, png: 2_000 };

/** Measured, for the formats whose decoders hold the whole picture. */
const BYTES_PER_PIXEL = { webp: 5, gif: 5, heif: 19 };

/** Estimates the bytes that decoding takes. A file's size says nothing about it, but its header does. */
export function decodingMemory(header: Metadata): number {
  const { format, width, height, channels, depth, isProgressive, chromaSubsampling } = header;
  if (format === 'webp' || format === 'gif' || format === 'heif') {
    return width * height * BYTES_PER_PIXEL[format];
  }
  if (format === 'jpeg' && isProgressive) {
    // Two bytes for each sample. libvips reports 4:2:2, which has two samples a pixel, as 4:2:0 too.
    return width * height * 2 * (chromaSubsampling === '4:2:0' && channels === 3 ? 2 : channels);
  }
  const bytesPerSample = depth === 'uchar' ? 1 : depth === 'ushort' ? 2 : 8;
  const streams = (format === 'jpeg' || format === 'png') && !isProgressive;
  return width * (streams ? Math.min(height, BUFFERED_ROWS[format]) : height) * channels * bytesPerSample;
}
