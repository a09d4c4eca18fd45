export const PHOTO_FILE = /\.(?:jpe?g|png|webp|avif|gif)$/i;

/** What a photo is known by: its file name without the folder, in lower case. */
export function photoName(path: string): string {
  return (path.split(/[/\\]/).pop() ?? '').trim().normalize().toLowerCase();
}

/** The codes that a photo may be named after, the likeliest first: `k-101_2.jpg` is of `k-101_2`, or else of `k-101`. */
export function codesOf(name: string): string[] {
  const stem = name.replace(PHOTO_FILE, '');
  return [...new Set([stem, stem.replace(/(?:[-_ ]\d{1,2}| ?\(\d{1,2}\))$/, '')])].filter(Boolean);
}

/** Puts `k.jpg` before `k-2.jpg`, and that before `k-10.jpg`. */
export function comparePhotoNames(a: string, b: string): number {
  return a.replace(PHOTO_FILE, '').localeCompare(b.replace(PHOTO_FILE, ''), 'en', { numeric: true });
}
