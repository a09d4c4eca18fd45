import { sql, type RawBuilder } from 'kysely';

export function requestKeyTables(): RawBuilder<unknown>[] {
  return [
    sql`create table request_keys (
      user_id text not null references users (id),
      key text not null,
      fingerprint text not null,
      reply text,
      created_at bigint not null,
      primary key (user_id, key)
    )`,
    sql`create index request_keys_by_age on request_keys (created_at)`,
  ];
}
