import { sql } from 'kysely';
import { chooseSlugs } from '../product-slugs';
import { batchesOf } from '../rows';
import type { Db } from '../tables';

async function fillSlugs(db: Db): Promise<void> {
  const products = await db.selectFrom('products').select(['id', 'title', 'handle']).orderBy('seq').execute();
  const slugs = await chooseSlugs(db, products);
  for (const batch of batchesOf([...slugs], 500)) {
    await sql`with given (id, slug) as (values ${sql.join(batch.map((pair) => sql`(${sql.join(pair)})`))})
      update products set slug = given.slug from given where products.id = given.id`.execute(db);
  }
}

export function productSlugs(): { execute(db: Db): Promise<unknown> }[] {
  return [
    sql`create index products_by_handle on products (lower(handle)) where handle is not null`,
    sql`alter table products add column slug text`,
    sql`create unique index products_by_slug on products (slug)`,
    { execute: fillSlugs },
  ];
}
