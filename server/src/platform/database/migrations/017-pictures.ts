import { sql, type RawBuilder } from 'kysely';

export function pictureTables(): RawBuilder<unknown>[] {
  return [
    sql`create table pictures (hash text primary key, unused_since bigint)`,
    sql`create table picture_uploads (
      hash text not null references pictures (hash) on delete cascade,
      user_id text not null references users (id),
      uploaded_at bigint not null,
      primary key (hash, user_id)
    )`,
    sql`create index picture_uploads_by_user on picture_uploads (user_id)`,
  ];
}
