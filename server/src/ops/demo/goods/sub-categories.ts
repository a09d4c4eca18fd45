import { ELECTRONICS } from './electronics';
import { FASHION } from './fashion';
import { HOUSEHOLD } from './household';
import { picturesOf } from './particulars';
import type { DemoSubCategory } from './sub-category';

/** By category name. */
export const SUB_CATEGORIES: Record<string, DemoSubCategory[]> = {
  Fashion: FASHION,
  Electronics: ELECTRONICS,
  Household: HOUSEHOLD,
};

export const PICTURES = Object.values(SUB_CATEGORIES).flatMap((subCategories) =>
  subCategories.flatMap((subCategory) => subCategory.goods.flatMap(([, , , picture]) => picturesOf(picture))),
);

/** Relative to the package's root. */
export const PICTURE_FOLDER = 'server/demo-pictures';

export function pictureFile(picture: string): string {
  return `${picture.replace('#', '-')}.webp`;
}

/** The home page's banner, and the pictures that it is made of. */
export const BANNER = 'banner';
export const BANNER_PICTURES = ['sari#0f8a7a', 'sari#a3203f', 'sari#2b4bb5'];
