import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function saleTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table sales (
      seq ${seq},
      id text not null unique,
      title text not null,
      percent_off integer not null check (percent_off between 1 and 99),
      starts_on text not null,
      ends_on text not null,
      category_id text not null,
      sub_category_id text not null,
      collection_id text not null,
      product_ids text not null,
      check (starts_on <= ends_on)
    )`,
  ];
}
