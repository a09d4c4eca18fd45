import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function storeTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    // `value` can be long. It is last, so that SQLite reads the other columns without reading through it.
    sql`create table store_settings (
      section text primary key,
      facts text not null,
      image_url text not null,
      value text not null
    )`,
    sql`create table audit_log (
      seq ${seq},
      actor_id text references users (id),
      actor_name text not null,
      action text not null,
      subject_id text not null,
      summary text not null,
      before_json text,
      after_json text,
      search_text text not null,
      created_at bigint not null
    )`,
    sql`create index audit_by_subject on audit_log (subject_id)`,

    // These hold every column that the dashboard reads, so it never visits the wide rows behind them.
    sql`create index lines_by_order on order_lines (order_id, product_id, count)`,
    sql`create index variants_running_low on variants (stock, product_id) where stock <= 5 and retired_at is null`,
    sql`create index products_off_sale on products (id) where archived_at is not null or draft = 1`,
  ];
}
