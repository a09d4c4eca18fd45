import { PLACEHOLDER_PICTURE } from '@haat/shared-contracts/catalog/manage-products';
import { LIMITS } from '@haat/shared-contracts/limits';
import { readPicture } from '../../core/media/pictures';
import type { FileStore } from '../../platform/files/file-store';
import type { Planning } from './planning';
import type { SheetProduct } from './sheets/sheet-products';
import type { StoredProduct } from './stored-products';

function isUpload(url: string): boolean {
  return url.startsWith('/');
}

/** Only the shop's own pictures are looked for. Any other link is kept as it is, and never fetched. */
export async function lostPicturesOf(files: FileStore, products: SheetProduct[]): Promise<Set<string>> {
  const lost = new Set(products.flatMap(({ images = [] }) => images.filter(isUpload)));
  for (const url of lost) if (await readPicture(files, url)) lost.delete(url);
  return lost;
}

/** A new product that lists no picture takes the uploaded photos that are named after its SKUs. */
export function withPhotos(product: SheetProduct, photosByCode: Planning['photosByCode']): SheetProduct {
  if (product.images || photosByCode.size === 0) return product;
  const photosOf = (code = ''): string[] => photosByCode.get(code.toLowerCase()) ?? [];
  const all = [product.handle, ...product.variants.map(({ sku }) => sku)].flatMap((code) => photosOf(code));
  const variants = product.variants.map((each) => ({ ...each, image: photosOf(each.sku)[0] }));
  return {
    ...product,
    images: [...new Set(all)].slice(0, LIMITS.productPictures),
    variants: variants.length > 1 ? variants : product.variants,
  };
}

/** The old shop's file still has the links that have since been copied here. Each stands for its copy. */
export function withCopies(product: SheetProduct, { copies, images }: StoredProduct): SheetProduct {
  if (copies.length === 0) return product;
  const copyOf = (url: string): string =>
    images.find((image) => copies.some(({ link, copy_url }) => link === url && copy_url === image)) ?? url;
  return {
    ...product,
    images: product.images && [...new Set(product.images.map(copyOf))],
    variants: product.variants.map((each) => ({ ...each, image: each.image && copyOf(each.image) })),
  };
}

/**
 * Empty where the product is to get the placeholder. A file may be older than the product's uploaded photos, so
 * those stay unless the cell says [clear]. External links are replaced if the file gives new ones.
 */
export function planPictures(
  { findings, lostPictures }: Planning,
  { row, images = [], clearImages }: SheetProduct,
  stored: string[] = [],
): string[] {
  const given = images.filter((url) => {
    if (url === PLACEHOLDER_PICTURE) return false;
    if (!lostPictures.has(url) || stored.includes(url)) return true;
    findings.note(row, 'images', `This shop has no picture ${url}, so it is left out`);
    return false;
  });
  if (given.length > LIMITS.productPictures)
    findings.problem(row, 'images', `A product can have at most ${LIMITS.productPictures} pictures`);
  const photos = stored.filter((url) => url !== PLACEHOLDER_PICTURE);
  if (given.length === 0) return clearImages && photos.length > 0 ? [] : stored;
  if (clearImages) return given;

  const addsNone = given.every((url) => photos.includes(url));
  const kept = photos.filter((url) => !given.includes(url) && (addsNone || isUpload(url)));
  if (kept.length === 0) return given;
  findings.recurring('picturesKept', row);
  const sameOrder = photos.filter((url) => given.includes(url)).join('\n') === given.join('\n');
  if (addsNone && sameOrder) return stored;
  // What the merchant put first stays the main picture.
  const main = kept.filter((url) => url === photos[0] && !addsNone);
  return [...new Set([...main, ...given.slice(0, LIMITS.productPictures - kept.length), ...kept])];
}
