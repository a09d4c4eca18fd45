import type { FullReview, OwnReview, Review } from '@haat/shared-contracts/reviews/review';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import { groupBy } from '../../platform/database/rows';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import { timestampsOf } from '../../platform/database/timestamps';
import { notFound } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';

/** Reviews are public, so they show no surname, and no e-mail address that was given as a name. */
function authorOf(username: string): string {
  return username.split(/[\s@]/)[0] || 'Buyer';
}

/** In the order of the ids. */
async function loadReviews(db: Db, ids: string[]): Promise<FullReview[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('reviews')
    .innerJoin('users', 'users.id', 'reviews.user_id')
    .innerJoin('products', 'products.id', 'reviews.product_id')
    .selectAll('reviews')
    .select(['users.username', 'products.title'])
    .where('reviews.id', 'in', ids)
    .execute();
  const photos = await db
    .selectFrom('review_photos')
    .selectAll()
    .where('review_id', 'in', ids)
    .orderBy('position')
    .execute();
  const photosOf = groupBy(photos, (photo) => photo.review_id);
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => ({
      _id: row.id,
      productId: row.product_id,
      productTitle: row.title,
      rating: row.rating,
      text: row.text,
      photos: (photosOf.get(row.id) ?? []).map((photo) => photo.image_url),
      author: authorOf(row.username),
      reply: row.reply,
      hidden: row.hidden === 1,
      ...timestampsOf(row),
    }));
}

export async function getReview(db: Db, id: string): Promise<FullReview> {
  const [review] = await loadReviews(db, [id]);
  if (!review) throw notFound('review');
  return review;
}

export async function ownReview(db: Db, productId: string, userId: string): Promise<OwnReview> {
  const delivered = await db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .select('orders.id')
    .where('buyer_id', '=', userId)
    .where('status', '=', 'Delivered')
    .where('product_id', '=', productId)
    .limit(1)
    .executeTakeFirst();
  const written = await db
    .selectFrom('reviews')
    .select('id')
    .where('user_id', '=', userId)
    .where('product_id', '=', productId)
    .executeTakeFirst();
  return { mayReview: delivered !== undefined, review: written ? await getReview(db, written.id) : null };
}

type Listed = Pick<Row<'reviews'>, 'id' | 'seq'>;

/** With a product, only those of its reviews that shoppers may see. */
export function reviewList(
  db: Db,
  { q, productId }: { q?: string; productId?: string },
): List<Listed, FullReview> {
  let matching = db.selectFrom('reviews').where(matchesSearch('reviews', q));
  if (productId) matching = matching.where('product_id', '=', productId).where('hidden', '=', 0);
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.select(['id', 'seq'])),
    present: (rows) =>
      loadReviews(
        db,
        rows.map(({ id }) => id),
      ),
  };
}

export function publicReview(review: FullReview): Review {
  const { _id, productId, rating, text, photos, author, reply, createdAt, updatedAt } = review;
  return { _id, productId, rating, text, photos, author, reply, createdAt, updatedAt };
}
