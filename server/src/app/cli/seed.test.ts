import { checkShop } from '../../ops/check/check-shop';
import { countOf } from '../../platform/database/count';
import { runHaat } from '../../testing/run-haat';
import { openTestShop, type TestShop } from '../../testing/test-shop';

let t: TestShop;

beforeEach(async () => {
  t = await openTestShop();
});
afterEach(() => t.close());

const count = (table: 'products' | 'orders' | 'users') => countOf(t.db.selectFrom(table));

test('adds products and orders over several batches, with progress, and the books add up', async () => {
  expect(await runHaat(t.env, 'seed', '--products', '250', '--orders', '101')).toEqual({
    code: 0,
    out: '100 of 250 products\n200 of 250 products\n100 of 101 orders\nAdded 250 products and 101 orders.',
    err: '',
  });
  expect([await count('products'), await count('orders')]).toEqual([250, 101]);
  expect(await checkShop(t.runtime)).toEqual([]);
});

test('gives two shops the same goods and orders', async () => {
  async function seeded({ env, db }: TestShop) {
    await runHaat(env, 'seed', '--products', '40', '--orders', '30');
    const products = db.selectFrom('products').select(['search_text', 'price_paise', 'sold']);
    const orders = db.selectFrom('orders').select(['search_text', 'total_paise', 'status']);
    return [...(await products.orderBy('seq').execute()), ...(await orders.orderBy('seq').execute())];
  }
  const rows = await seeded(t);
  expect(rows).toHaveLength(70);
  const other = await openTestShop();
  expect(await seeded(other).finally(other.close)).toEqual(rows);
});

test("adds to an earlier run, and never sells the shop's own goods", async () => {
  const kettle = await t.makeProduct();
  for (let run = 0; run < 2; run++) await runHaat(t.env, 'seed', '--products', '3', '--orders', '20');
  const titles = await t.db.selectFrom('products').select('title').distinct().execute();
  expect([titles.length, await count('orders')]).toEqual([7, 40]);
  expect((await t.call(null, 'GET', `/api/products/${kettle._id}`)).data).toEqual(kettle);
  expect(await checkShop(t.runtime)).toEqual([]);
});

test('refuses a bad number in one sentence, and adds nothing', async () => {
  for (const bad of ['many', '-1', '1.5', '1e3', '', '1000001']) {
    expect(await runHaat(t.env, 'seed', '--products=5', `--orders=${bad}`)).toEqual({
      code: 1,
      out: '',
      err: 'Give --orders a whole number from 0 to 1000000.',
    });
  }
  expect(await runHaat(t.env, 'seed')).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^Say how much/),
  });
  expect(await count('products')).toBe(0);
});

test('refuses orders while there are no generated products, and adds nobody', async () => {
  const users = await count('users');
  expect(await runHaat(t.env, 'seed', '--orders', '5')).toMatchObject({
    code: 1,
    err: 'Orders need generated products, so add --products with a number above 0.',
  });
  expect(await count('users')).toBe(users);
});

test('refuses orders that the stock cannot cover', async () => {
  await runHaat(t.env, 'seed', '--products', '1');
  const { id, title } = await t.db.selectFrom('products').selectAll().executeTakeFirstOrThrow();
  await t.call(t.owner, 'PUT', `/api/products/${id}`, { quantity: 3 });
  expect(await runHaat(t.env, 'seed', '--orders', '5')).toMatchObject({
    code: 1,
    err: `${title} has too little stock for more orders, so restock or delete it.`,
  });
  expect(await count('orders')).toBe(0);
});
