/** The shop's own pictures are also served smaller. Links to other hosts are shown as they are. */

export const PICTURE_WIDTHS = [96, 192, 320, 480, 640, 720, 960, 1280] as const;
export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

/** JPEG is for link previews and mail, whose readers may know no other. */
export const PICTURE_FORMATS = ['avif', 'webp', 'jpeg'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The hash that names one of the shop's own pictures. */
export function ownPictureHash(url: string): string | undefined {
  return /^\/media\/([0-9a-f]{32})\.webp$/.exec(url)?.[1];
}

export function resizedUrl(hash: string, width: PictureWidth, format: PictureFormat): string {
  return `/media/${width}/${hash}.${format}`;
}

export function srcSetOf(hash: string, format: PictureFormat): string {
  return PICTURE_WIDTHS.map((width) => `${resizedUrl(hash, width, format)} ${width}w`).join();
}

/**
 * An opaque picture's name begins with this mark and a sketch of the picture, so a page that has only its URL can show
 * something while it loads. In hex digits: the width's share of width plus height (2), the colour of its edge (3) and
 * that of its middle (3).
 */
export const SKETCH_MARK = 'c010';

export interface Sketch {
  /** Out of 255. */
  width: number;
  edge: string;
  middle: string;
}

export function sketchOf(url: string): Sketch | undefined {
  const hash = ownPictureHash(url);
  if (!hash?.startsWith(SKETCH_MARK)) return undefined;
  return {
    width: parseInt(hash.slice(4, 6), 16),
    edge: `#${hash.slice(6, 9)}`,
    middle: `#${hash.slice(9, 12)}`,
  };
}
