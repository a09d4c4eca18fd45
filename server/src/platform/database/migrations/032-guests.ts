import { sql, type RawBuilder } from 'kysely';

export function guestTables(): RawBuilder<unknown>[] {
  return [
    sql`alter table users add column guest_mobile text`,
    sql`create unique index users_by_guest_mobile on users (guest_mobile)`,
    sql`create table guest_orders (
      order_id text primary key references orders (id),
      email text not null,
      email_key text not null,
      retry_hash text unique
    )`,
    sql`create index guest_orders_by_email on guest_orders (email_key)`,
    sql`create table order_confirmations (
      order_id text primary key references orders (id),
      actor_id text references users (id),
      created_at bigint not null
    )`,
    sql`create table one_time_codes (
      id text primary key,
      subject_hash text not null,
      code_hash text not null,
      tries integer not null,
      expires_at bigint not null
    )`,
    sql`create index one_time_codes_by_subject on one_time_codes (subject_hash)`,
    sql`create table proved_mobiles (
      user_id text not null references users (id),
      mobile text not null,
      primary key (user_id, mobile)
    )`,
  ];
}
