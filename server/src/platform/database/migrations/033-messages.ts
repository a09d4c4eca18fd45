import { sql, type RawBuilder } from 'kysely';

export function messageTables(): RawBuilder<unknown>[] {
  return [
    sql`alter table outbox add column channel text not null default 'mail'`,
    sql`alter table outbox add column content text`,
    sql`create table message_gateway (
      id text primary key check (id = 'gateway'),
      settings text not null,
      secret text not null,
      failure text,
      failed_at bigint
    )`,
  ];
}
