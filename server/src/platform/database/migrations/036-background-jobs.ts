import { sql, type RawBuilder } from 'kysely';

export function backgroundJobTables(): RawBuilder<unknown>[] {
  return [
    sql`create table background_jobs (
      name text primary key,
      claimed_until bigint not null default 0,
      succeeded_at bigint not null default 0,
      failed_at bigint not null default 0,
      failure text not null default ''
    )`,
  ];
}
