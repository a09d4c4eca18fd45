import { sql } from 'kysely';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';

/** In tenths of a star, as shoppers see it, so that a filter and a sort agree with the cards. */
export function averageOf(stars: number, reviews: number): number {
  return reviews === 0 ? 0 : Math.round((10 * stars) / reviews);
}

/** Brings the rating of a locked product up to date with its reviews. */
export async function recountRating(trx: Trx, productId: string): Promise<void> {
  const { stars, reviews } = await trx
    .selectFrom('reviews')
    .select([sql<number>`coalesce(sum(rating), 0)`.as('stars'), sql<number>`count(*)`.as('reviews')])
    .where('product_id', '=', productId)
    .where('hidden', '=', 0)
    .executeTakeFirstOrThrow();
  await trx
    .updateTable('products')
    .set({ rating: averageOf(stars, reviews), rating_count: reviews })
    .where('id', '=', productId)
    .execute();
  await raise(trx, 'product.changed', { productIds: [productId] });
}
