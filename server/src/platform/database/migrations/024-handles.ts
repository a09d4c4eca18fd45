import { sql } from 'kysely';
import { giveSlugs } from '../product-slugs';
import { batchesOf } from '../rows';
import type { Db } from '../tables';

async function fillSlugs(db: Db): Promise<void> {
  const products = await db
    .selectFrom('products')
    .select(['id', 'title', 'handle', 'slug'])
    .orderBy('seq')
    .execute();
  await giveSlugs(db, products);
  for (const batch of batchesOf(products, 500)) {
    await sql`with given (id, slug) as (values ${sql.join(batch.map(({ id, slug }) => sql`(${id}, ${slug})`))})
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
