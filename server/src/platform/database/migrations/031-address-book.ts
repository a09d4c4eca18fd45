import { sql, type RawBuilder } from 'kysely';

/** SQLite cannot drop the unique constraint on `user_id`, so the table is made again. */
export function addressBook(): RawBuilder<unknown>[] {
  return [
    sql`create table address_book (
      id text primary key,
      user_id text not null references users (id),
      name text not null,
      mobile text not null,
      flat text not null,
      landmark text not null,
      street text not null,
      city text not null,
      state text not null,
      country text not null,
      pin_code text not null,
      is_default integer not null,
      created_at bigint not null
    )`,
    sql`insert into address_book
      select id, user_id, name, mobile, flat, landmark, street, city, state, country, pin_code, 1, 0 from addresses`,
    sql`drop table addresses`,
    sql`alter table address_book rename to addresses`,
    sql`create index addresses_by_user on addresses (user_id)`,
    sql`create unique index addresses_one_default on addresses (user_id) where is_default = 1`,
  ];
}
