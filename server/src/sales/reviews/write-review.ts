/** What a buyer does with their own review. Every change to a review holds its product's lock. */

import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { ReviewInput } from '@haat/shared-contracts/reviews/inputs';
import type { FullReview } from '@haat/shared-contracts/reviews/review';
import { getProduct } from '../../catalog/products/products';
import { reservePicture } from '../../core/media/pictures';
import { withUser } from '../../core/users/accounts';
import { newId } from '../../platform/database/ids';
import { insertRows } from '../../platform/database/rows';
import { searchText } from '../../platform/database/search';
import type { Trx } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { recountRating } from './ratings';
import { getReview, ownReview } from './reviews';

async function setPhotos(trx: Trx, reviewId: string, photos: string[]): Promise<void> {
  await trx.deleteFrom('review_photos').where('review_id', '=', reviewId).execute();
  const rows = [...new Set(photos)].map((url, position) => ({
    review_id: reviewId,
    position,
    image_url: url,
  }));
  await insertRows(trx, 'review_photos', rows);
}

/** A buyer has one review of a product. Writing it again keeps the merchant's reply, and a hidden one stays hidden. */
export async function storeReview(
  trx: Trx,
  product: { _id: string; title: string },
  userId: string,
  { rating, text, photos }: ReviewInput,
): Promise<string> {
  const now = Date.now();
  const written = { rating, text, search_text: searchText(product.title, text), updated_at: now };
  const { id } = await trx
    .insertInto('reviews')
    .values({
      id: newId(),
      product_id: product._id,
      user_id: userId,
      reply: '',
      hidden: 0,
      created_at: now,
      ...written,
    })
    .onConflict((conflict) => conflict.columns(['user_id', 'product_id']).doUpdateSet(written))
    .returning('id')
    .executeTakeFirstOrThrow();
  await setPhotos(trx, id, photos);
  await recountRating(trx, product._id);
  return id;
}

export async function saveReview(
  runtime: Runtime,
  productId: string,
  userId: string,
  input: ReviewInput,
  basedOn?: BasedOn,
): Promise<FullReview> {
  for (const url of input.photos) await reservePicture(runtime, url);
  return withUser(runtime, userId, async (trx) => {
    await runtime.dialect.lockRows(trx, 'products', [productId]);
    const product = await getProduct(trx, productId);
    const { mayReview, review } = await ownReview(trx, productId, userId);
    if (!mayReview)
      throw new Refusal(403, 'You can review this once an order of it has been delivered to you');
    requireUnchanged(basedOn, review ?? {}, 'review');
    return getReview(trx, await storeReview(trx, product, userId, input));
  });
}

async function removeReview(trx: Trx, id: string, productId: string): Promise<void> {
  await setPhotos(trx, id, []);
  await trx.deleteFrom('reviews').where('id', '=', id).execute();
  await recountRating(trx, productId);
}

/** A hidden review loses its words and photos but keeps its row, or deleting it would be a way to post it again. */
export function deleteOwnReview(
  runtime: Runtime,
  productId: string,
  userId: string,
  basedOn?: BasedOn,
): Promise<void> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lockRows(trx, 'products', [productId]);
    const { review } = await ownReview(trx, productId, userId);
    if (!review) throw notFound('review');
    requireUnchanged(basedOn, review, 'review');
    const product = { _id: productId, title: review.productTitle };
    if (review.hidden)
      await storeReview(trx, product, userId, { rating: review.rating, text: '', photos: [] });
    else await removeReview(trx, review._id, productId);
  });
}

/** A deleted user's reviews leave with them. */
export async function forgetReviews(trx: Trx, userId: string): Promise<void> {
  const own = await trx
    .selectFrom('reviews')
    .select(['id', 'product_id'])
    .where('user_id', '=', userId)
    .orderBy('product_id')
    .execute();
  for (const { id, product_id } of own) {
    // A listener has no dialect to lock with, and an update locks the row in either database.
    await trx.updateTable('products').set({ rating: 0 }).where('id', '=', product_id).execute();
    await removeReview(trx, id, product_id);
  }
}
