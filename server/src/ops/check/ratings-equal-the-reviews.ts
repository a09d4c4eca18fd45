import { sql } from 'kysely';
import { averageOf } from '../../sales/reviews/ratings';
import type { CheckContext } from './rule';

export async function ratingsEqualTheReviews({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<Record<'rating' | 'rating_count' | 'stars' | 'shown', number> & { id: string }>`
    select id, rating, rating_count, coalesce(stars, 0) as stars, coalesce(shown, 0) as shown
    from products
    left join (
      select product_id, sum(rating) as stars, count(*) as shown from reviews where hidden = 0 group by product_id
    ) as sums on product_id = id
    where rating > 0 or rating_count > 0 or shown > 0
    order by id`.execute(db);
  return rows
    .filter((row) => row.rating_count !== row.shown || row.rating !== averageOf(row.stars, row.shown))
    .map(({ id }) => `The rating of product ${id} does not agree with its reviews.`);
}
