import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function reviewTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table reviews (
      seq ${seq},
      id text not null unique,
      product_id text not null references products (id),
      user_id text not null references users (id),
      rating integer not null,
      text text not null,
      reply text not null,
      hidden integer not null,
      search_text text not null,
      created_at bigint not null,
      updated_at bigint not null,
      unique (user_id, product_id)
    )`,
    sql`create index reviews_by_product on reviews (product_id, seq)`,
    sql`create table review_photos (
      review_id text not null references reviews (id),
      position integer not null,
      image_url text not null,
      primary key (review_id, position)
    )`,
    sql`alter table products add column rating integer not null default 0`,
    sql`alter table products add column rating_count integer not null default 0`,
  ];
}
