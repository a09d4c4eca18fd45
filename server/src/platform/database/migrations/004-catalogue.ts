import { sql, type RawBuilder } from 'kysely';

export function catalogueTables(): RawBuilder<unknown>[] {
  return [
    ...['products', 'sub_categories'].flatMap((name) => {
      const add = sql`alter table ${sql.table(name)} add column`;
      return [
        sql`${add} hsn text not null default ''`,
        sql`${add} tax_rate integer`,
        sql`${add} step_above_paise bigint`,
        sql`${add} step_rate integer`,
      ];
    }),
    sql`alter table products add column draft integer not null default 0`,
    sql`alter table products add column handle text`,
    sql`alter table products add column maker text not null default ''`,
    sql`alter table products add column origin text not null default ''`,
    sql`alter table products add column net_quantity text not null default ''`,
    sql`alter table products add column size_chart text not null default ''`,
    sql`create table more_pictures (
      product_id text not null references products (id),
      position integer not null,
      image_url text not null,
      primary key (product_id, position)
    )`,
    sql`alter table variants add column retired_at bigint`,
    sql`create unique index variants_by_sku on variants (sku) where sku is not null and retired_at is null`,
    sql`alter table order_lines add column sku text`,
    sql`alter table order_lines add column hsn text not null default ''`,
    sql`alter table order_lines add column tax_included integer not null default 0`,
  ];
}
