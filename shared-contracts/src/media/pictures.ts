/** The shop's own pictures are also served smaller. Links to other hosts are shown as they are. */

export const PICTURE_WIDTHS = [96, 192, 320, 480, 640, 960, 1280] as const;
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
