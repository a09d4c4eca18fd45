import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function releaseTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table releases (
      seq ${seq},
      id text not null unique,
      bundle text not null,
      created_at bigint not null,
      description text not null,
      uses bigint not null default 0,
      load_failures bigint not null default 0,
      render_failures bigint not null default 0,
      last_used_at bigint not null default 0
    )`,
    sql`create table release_files (
      release_id text not null references releases (id) on delete cascade,
      bundle text not null,
      name text not null,
      integrity text not null,
      primary key (release_id, name)
    )`,
    sql`create index release_files_by_name on release_files (bundle, name)`,
    sql`create table bundles (
      name text primary key,
      live_id text references releases (id),
      canary_id text references releases (id),
      canary_percent integer not null,
      promoted integer not null
    )`,
    sql`create table deploy_tokens (
      id text primary key,
      bundle text not null,
      label text not null,
      token_hash text not null unique,
      publish_only integer not null,
      created_at bigint not null,
      revoked_at bigint
    )`,
    // No foreign keys: the history outlives the releases that it names.
    sql`create table release_changes (
      seq ${seq},
      bundle text not null,
      action text not null,
      release_id text,
      previous_id text,
      percent integer,
      actor text not null,
      created_at bigint not null
    )`,
    sql`create index release_changes_by_bundle on release_changes (bundle, seq)`,
  ];
}
