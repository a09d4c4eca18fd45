/** If this fails, a released migration has changed. Undo that change, and leave these values as they are. */

import { sql } from 'kysely';
import { testShop } from '../../testing/test-shop';
import { productSlugs } from './migrations/024-handles';

const t = testShop();

/** Oldest first. ID stands for the last six characters of the product's id. */
const PRODUCTS = [
  { title: "Men's साड़ी & Kid’s Stole", slug: 'mens-साड़ी-kids-stole' },
  { title: 'Ｔｅａ ２', slug: 'tea-2' },
  { title: '***', slug: 'product' },
  { title: 'a'.repeat(81), slug: 'a'.repeat(80) },
  { title: 'Namesake', slug: 'namesake' },
  { title: 'Namesake', slug: 'namesake-ID' },
  { title: 'Fashion', slug: 'fashion-ID' },
  ...['admin', 'collections', 'edit', 'upload', 'view'].map((page) => ({ title: page, slug: `${page}-ID` })),
  { title: 'Brass Lamp', slug: 'brass-lamp-ID' },
  { title: 'Lamp', handle: 'brass-lamp', slug: 'brass-lamp' },
  { title: 'Mug', handle: 'Old_Mug--2', slug: 'old_mug--2' },
  { title: 'Jug', handle: 'old jug/2', slug: 'old-jug-2' },
  { title: 'Cap', handle: 'woocommerce-12', slug: 'cap' },
  { title: 'Hat', handle: 'f'.repeat(24), slug: 'hat' },
];

test('migration 024 gives the slugs that it gave when it was released', async () => {
  const expected = [];
  for (const { slug, ...columns } of PRODUCTS) {
    const { _id } = await t.makeProduct();
    await t.db.updateTable('products').set(columns).where('id', '=', _id).execute();
    expected.push({ slug: slug.replace('ID', _id.slice(-6)) });
  }
  await sql`update products set slug = null`.execute(t.db);

  const fillSlugs = productSlugs().at(-1);
  await fillSlugs?.execute(t.db);

  expect(await t.db.selectFrom('products').select('slug').orderBy('seq').execute()).toEqual(expected);
});
