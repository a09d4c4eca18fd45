import { sql, type RawBuilder } from 'kysely';

export function rateLimitTables(): RawBuilder<unknown>[] {
  return [
    sql`create table rate_limits (key text primary key, used integer not null, resets_at bigint not null)`,
    sql`create index rate_limits_by_reset on rate_limits (resets_at)`,
  ];
}
