import { sql, type RawBuilder } from 'kysely';

export function releaseErrorTables(): RawBuilder<unknown>[] {
  return [
    sql`alter table releases add column commit_hash text`,
    sql`create table release_source_maps (
      release_id text primary key references releases (id) on delete cascade,
      content text not null
    )`,
    sql`create table release_errors (
      release_id text not null references releases (id) on delete cascade,
      key text not null,
      message text not null,
      frames text not null,
      count bigint not null,
      last_seen_at bigint not null,
      primary key (release_id, key)
    )`,
  ];
}
