import { ELECTRONICS } from './electronics';
import { FASHION } from './fashion';
import { HOUSEHOLD } from './household';
import { picturesOf } from './particulars';
import type { Shelf } from './sub-category';

/** By category name. */
export const SHELVES: Record<string, Shelf[]> = {
  Fashion: FASHION,
  Electronics: ELECTRONICS,
  Household: HOUSEHOLD,
};

export const PICTURES = Object.values(SHELVES).flatMap((shelves) =>
  shelves.flatMap((shelf) => shelf.goods.flatMap(([, , , picture]) => picturesOf(picture))),
);

/** Relative to the package's root. */
export const PICTURE_FOLDER = 'server/dist/demo-pictures';

export function pictureFile(picture: string): string {
  return `${picture.replace('#', '-')}.webp`;
}
