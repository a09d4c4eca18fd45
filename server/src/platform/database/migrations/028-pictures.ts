import { sql, type RawBuilder } from 'kysely';

export function variantPicturesAndCopies(): RawBuilder<unknown>[] {
  return [
    sql`alter table variants add column image_url text`,
    sql`alter table variants add column weight_grams bigint`,
    sql`create table import_photos (name text primary key, url text not null, uploaded_at bigint not null)`,
    sql`create table picture_copies (
      product_id text not null references products (id),
      link text not null,
      copy_url text,
      failure text,
      due_at bigint,
      primary key (product_id, link)
    )`,
    sql`create index picture_copies_due on picture_copies (due_at) where due_at is not null`,
  ];
}
