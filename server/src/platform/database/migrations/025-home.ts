import { sql, type RawBuilder } from 'kysely';

export function homeTables(): RawBuilder<unknown>[] {
  return [
    sql`create table home_sections (
      position bigint not null primary key,
      kind text not null,
      title text not null,
      text text not null,
      image_url text not null,
      link text not null,
      category_id text not null
    )`,
  ];
}
