import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function collectionTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`alter table products add column tags text not null default ''`,
    sql`create table collections (
      seq ${seq},
      id text not null unique,
      slug text not null unique,
      title text not null,
      description text not null,
      product_ids text not null,
      tags text not null,
      brand text not null,
      max_price_paise bigint
    )`,
    sql`alter table home_sections add column collection_id text not null default ''`,
  ];
}
