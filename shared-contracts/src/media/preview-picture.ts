import { ownPictureHash, resizedUrl } from './pictures';

/** For link previews: a JPEG that is small enough for WhatsApp. Another host's picture stays as it is. */
export function previewPicture(url: string): string {
  const hash = ownPictureHash(url);
  return hash ? resizedUrl(hash, 960, 'jpeg') : url;
}
