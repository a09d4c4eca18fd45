import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function shopTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table shop_facts (name text primary key, value text not null)`,

    sql`create table users (
      seq ${seq},
      id text not null unique,
      username text not null,
      email text,
      email_key text unique,
      password_hash text,
      image_url text not null,
      is_admin integer not null,
      is_super_admin integer not null check (is_super_admin <= is_admin),
      search_text text not null,
      created_at bigint not null,
      updated_at bigint not null,
      deleted_at bigint
    )`,
    sql`create table sessions (
      token_hash text primary key,
      user_id text not null references users (id),
      created_at bigint not null,
      expires_at bigint not null
    )`,
    sql`create index sessions_by_user on sessions (user_id)`,
    sql`create table addresses (
      id text primary key,
      user_id text not null unique references users (id),
      name text not null,
      mobile text not null,
      flat text not null,
      landmark text not null,
      street text not null,
      city text not null,
      state text not null,
      country text not null,
      pin_code text not null
    )`,

    sql`create table categories (
      seq ${seq},
      id text not null unique,
      name text not null,
      slug text not null unique,
      description text not null
    )`,
    sql`create table sub_categories (
      seq ${seq},
      id text not null unique,
      category_id text not null references categories (id),
      name text not null,
      slug text not null,
      description text not null,
      unique (category_id, slug)
    )`,
    sql`create table products (
      seq ${seq},
      id text not null unique,
      category_id text not null references categories (id),
      sub_category_id text not null references sub_categories (id),
      price_paise bigint not null,
      sold bigint not null check (sold >= 0),
      archived_at bigint,
      created_by text not null references users (id),
      created_at bigint not null,
      updated_at bigint not null,
      search_text text not null,
      title text not null,
      brand text not null,
      image_url text not null,
      description text not null
    )`,
    sql`create index products_by_price on products (price_paise, seq) where archived_at is null`,
    sql`create index products_by_sold on products (sold, seq) where archived_at is null`,
    sql`create index listing_by_age on products (category_id, seq, sub_category_id) where archived_at is null`,
    sql`create index listing_by_price on products (category_id, price_paise, seq) where archived_at is null`,
    sql`create index listing_by_sold on products (category_id, sold, seq) where archived_at is null`,
    sql`create table variants (
      id text primary key,
      product_id text not null references products (id),
      position integer not null,
      options text not null,
      sku text,
      price_paise bigint not null check (price_paise > 0),
      mrp_paise bigint,
      stock bigint not null check (stock >= 0)
    )`,
    sql`create index variants_by_product on variants (product_id, position)`,

    sql`create table carts (
      user_id text primary key references users (id),
      created_at bigint not null,
      updated_at bigint not null
    )`,
    sql`create table cart_lines (
      user_id text not null references carts (user_id) on delete cascade,
      variant_id text not null references variants (id),
      position integer not null,
      count integer not null check (count > 0),
      primary key (user_id, variant_id)
    )`,
    sql`create table wishlist (
      seq ${seq},
      user_id text not null references users (id),
      product_id text not null references products (id),
      unique (user_id, product_id)
    )`,

    sql`create table orders (
      seq ${seq},
      id text not null unique,
      buyer_id text not null references users (id),
      buyer_name text not null,
      status text not null,
      version integer not null,
      total_paise bigint not null,
      tax_paise bigint not null,
      payment_type text not null,
      created_at bigint not null,
      updated_at bigint not null,
      idempotency_key text,
      fingerprint text not null,
      search_text text not null,
      shipping_address text not null,
      unique (buyer_id, idempotency_key)
    )`,
    sql`create index orders_by_buyer on orders (buyer_id, seq)`,
    sql`create table order_lines (
      order_id text not null references orders (id),
      position integer not null,
      product_id text not null references products (id),
      variant_id text not null references variants (id),
      title text not null,
      image_url text not null,
      brand text not null,
      category_name text not null,
      options text not null,
      count integer not null check (count > 0),
      price_paise bigint not null,
      tax_rate integer not null,
      tax_paise bigint not null,
      primary key (order_id, position)
    )`,
    sql`create table order_history (
      seq ${seq},
      order_id text not null references orders (id),
      status text not null,
      actor_id text not null references users (id),
      created_at bigint not null
    )`,
    sql`create index history_by_order on order_history (order_id, seq)`,
    sql`create table stock_ledger (
      seq ${seq},
      variant_id text not null references variants (id),
      change bigint not null,
      reason text not null,
      order_id text references orders (id),
      actor_id text not null references users (id),
      created_at bigint not null
    )`,
    sql`create index ledger_by_variant on stock_ledger (variant_id, seq)`,
  ];
}
