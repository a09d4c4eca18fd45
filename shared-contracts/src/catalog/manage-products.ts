/** What only a super admin sees of the catalogue. */

export const PRODUCT_STATES = ['live', 'draft', 'archived'] as const;
export const MANAGE_SORTS = ['newest', 'oldest', 'price-asc', 'price-desc', 'popular'] as const;
export type ManageSort = (typeof MANAGE_SORTS)[number];
export const MAX_PRODUCTS_AT_ONCE = 500;

/** The picture that an import gives a product that has none. */
export const PLACEHOLDER_PICTURE = '/media/41aecb0d124a85d15a42e238670500ac.webp';

/** The placeholder stays only while there is no real picture. */
export function withoutPlaceholder(images: string[]): string[] {
  const real = images.filter((url) => url !== PLACEHOLDER_PICTURE);
  return real.length > 0 ? real : images;
}
