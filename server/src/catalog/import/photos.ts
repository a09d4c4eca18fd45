/** Photos that are uploaded by name, for the products of the shop and of the next spreadsheet. */

import { withoutPlaceholder } from '@haat/shared-contracts/catalog/manage-products';
import { codesOf, comparePhotoNames } from '@haat/shared-contracts/imports/photo-names';
import type { PlacedPhoto } from '@haat/shared-contracts/imports/pictures';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { UserName } from '@haat/shared-contracts/users/user';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit/record-audit';
import type { Db } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { getProduct } from '../products/products';
import { setPictures } from '../products/set-pictures';

/** Shorter than the time for which an unused picture is kept. */
const KEPT_MS = 24 * 60 * 60_000;

/** Their URLs by name, in the names' order. */
export async function uploadedPhotos(db: Db): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('import_photos')
    .selectAll()
    .where('uploaded_at', '>', Date.now() - KEPT_MS)
    .execute();
  return new Map(rows.sort((a, b) => comparePhotoNames(a.name, b.name)).map(({ name, url }) => [name, url]));
}

export function byCode(photos: Map<string, string>): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [name, url] of photos)
    for (const code of codesOf(name)) found.set(code, [...(found.get(code) ?? []), url]);
  return found;
}

async function findOwner(
  db: Db,
  name: string,
): Promise<{ productId: string; variantId?: string } | undefined> {
  for (const code of codesOf(name)) {
    const variants = await db
      .selectFrom('variants')
      .innerJoin('products', 'products.id', 'variants.product_id')
      .select(['product_id as productId', 'variants.id as variantId'])
      .where(sql`lower(sku)`, '=', code)
      .where('retired_at', 'is', null)
      .where('archived_at', 'is', null)
      .execute();
    if (variants.length > 1) throw invalid('name', `Several SKUs are ${code}, in different letter cases`);
    const owner =
      variants[0] ??
      (await db
        .selectFrom('products')
        .select('id as productId')
        .where('slug', '=', code)
        .where('archived_at', 'is', null)
        .executeTakeFirst());
    if (owner) return owner;
  }
  return undefined;
}

/** Keeps the photo for a spreadsheet that names it, and adds it to the product whose SKU or handle it is named after. */
export function placePhoto(
  runtime: Runtime,
  name: string,
  url: string,
  actor: UserName,
): Promise<PlacedPhoto> {
  return editCatalogue(runtime, async (trx) => {
    await trx
      .deleteFrom('import_photos')
      .where(({ or, eb }) => or([eb('name', '=', name), eb('uploaded_at', '<', Date.now() - KEPT_MS)]))
      .execute();
    await trx.insertInto('import_photos').values({ name, url, uploaded_at: Date.now() }).execute();
    const owner = await findOwner(trx, name);
    if (!owner) return { url, product: null };

    const product = await getProduct(trx, owner.productId, () => true);
    const { _id, title, variants } = product;
    const images = withoutPlaceholder([...new Set([...product.images, url])]);
    if (images.length > LIMITS.productPictures)
      throw invalid('file', `${title} already has ${LIMITS.productPictures} pictures`);
    if (product.images.includes(url) && variants.length === 1) return { url, product: { _id, title } };
    await setPictures(trx, product, images);
    const variant = variants.find((each) => each._id === owner.variantId);
    if (variants.length > 1 && variant?.imageUrl === null)
      await trx.updateTable('variants').set({ image_url: url }).where('id', '=', variant._id).execute();
    await recordAudit(trx, actor, {
      action: 'product.edit',
      subjectId: _id,
      summary: `Added the photo ${name} to ${title}`,
      before: { images: product.images },
      after: { images },
    });
    return { url, product: { _id, title } };
  });
}
