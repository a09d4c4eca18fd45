import { sql, type RawBuilder } from 'kysely';

export function staffTables(): RawBuilder<unknown>[] {
  return [
    sql`alter table users add column staff_role text`,
    sql`create table two_step_logins (
      user_id text primary key references users (id),
      secret text not null,
      confirmed_at bigint,
      last_step bigint not null,
      failures integer not null,
      locked_until bigint not null
    )`,
    sql`create table recovery_codes (
      user_id text not null references users (id),
      code_hash text not null,
      primary key (user_id, code_hash)
    )`,
  ];
}
