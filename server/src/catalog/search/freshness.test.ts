import path from 'node:path';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { createApp } from '../../app/create-app';
import { countOf } from '../../platform/database/count';
import type { Trx } from '../../platform/database/tables';
import { openRuntime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { runHaat } from '../../testing/run-haat';
import { facets, list, stock, titles } from '../../testing/searching';
import { editProduct, line, placeOrder } from '../../testing/shopping';
import { openTestShop, type TestShop } from '../../testing/test-shop';
import { markChanged, pruneChanges } from './changes';
import { currentCatalogue, keepCatalogueWarm } from './live-catalogue';
import { ProductCache } from './product-cache';

/** Two servers on one database: `t` writes, and `reader` is asked. */
let t: TestShop;
let reader: TestShop;

beforeEach(async () => {
  t = await openTestShop();
  const runtime = await openRuntime(readSettings(t.env));
  const app = await createApp(runtime);
  const call = async (_as: unknown, _method: unknown, url: string) => (await app.inject(url)).json();
  reader = { ...t, runtime, app, call };
});
afterEach(async () => {
  await reader.app.close();
  await reader.runtime.db.destroy();
  await t.close();
});

const shown = async (q = 'kettle'): Promise<Product[]> => (await list(reader, { q, limit: 10 })).data;
const prices = async () => (await shown()).map(({ price }) => price);

async function reprice(trx: Trx, id: string, rupees: number) {
  await trx
    .updateTable('products')
    .set({ price_paise: rupees * 100 })
    .where('id', '=', id)
    .execute();
  await markChanged(trx, [id]);
}

test("the next request shows another server's new product, sale, price, title and deletion", async () => {
  expect(await shown()).toEqual([]);
  const kettle = await t.makeProduct({ quantity: 2 });
  expect(await shown()).toEqual([kettle]);
  expect((await facets(reader, {})).data.inStock).toBe(1);

  await placeOrder(t, t.owner, [line(kettle, 2)]);
  expect(await shown()).toMatchObject([{ quantity: 0, sold: 2 }]);
  expect((await facets(reader, {})).data.inStock).toBe(0);

  await editProduct(t, kettle, { price: 5, title: 'Samovar' });
  expect([await shown(), await titles(reader, { q: 'samovar', maxPrice: 5 })]).toEqual([[], ['Samovar']]);

  await t.call(t.owner, 'DELETE', `/api/products/${kettle._id}`);
  expect(await shown('samovar')).toEqual([]);
});

test("a change of tax and the deletion of a product's creator reach the products that were shown", async () => {
  const admin = await t.makePerson('admin');
  await t.call(admin, 'POST', '/api/products', t.productInput());
  expect(await shown()).toMatchObject([{ userObj: { username: admin.username } }]);
  await t.call(t.owner, 'DELETE', `/api/users/${admin._id}`);
  expect(JSON.stringify(await shown())).not.toContain(admin.username);

  const { tax } = (await t.call(t.owner, 'GET', '/api/settings')).data;
  await t.call(t.owner, 'PUT', '/api/settings/tax', {
    ...tax,
    pricesIncludeTax: true,
    existingPrices: 'keep',
  });
  expect(await shown()).toMatchObject([{ variants: [{ taxIncluded: true }] }]);
});

// SQLite has one writer at a time, so this cannot happen there.
if (process.env.TEST_DATABASE_URL) {
  test('a change that began first and commits last is seen, even across a pruning', async () => {
    const [slow = '', quick = ''] = await stock(t, [{ price: 1 }, { price: 2 }]);
    expect(await prices()).toEqual([2, 1]);
    await t.db.transaction().execute(async (trx) => {
      await reprice(trx, slow, 10);
      for (const price of [19, 20]) await t.db.transaction().execute((other) => reprice(other, quick, price));
      expect(await prices()).toEqual([20, 1]);
      await pruneChanges(t.runtime, Date.now() + 1);
    });
    expect(await prices()).toEqual([20, 10]);
  });
}

test('pruning drops old rows, and a server that had not read them starts afresh', async () => {
  const [first = '', second = ''] = await stock(t, [{ price: 1 }, { price: 2 }]);
  expect(await prices()).toEqual([2, 1]);
  for (const id of [first, second]) await t.db.transaction().execute((trx) => reprice(trx, id, 7));
  const rows = () => countOf(t.db.selectFrom('product_changes'));
  await pruneChanges(t.runtime);
  expect(await rows()).toBe(4);
  // Another suite's open transaction, in the same PostgreSQL, holds the pruning back until it ends.
  while ((await rows()) > 1) await pruneChanges(t.runtime, Date.now() + 1);
  expect(await prices()).toEqual([7, 7]);
});

test('a restored backup is searched as it was, even by a server that was left running', async () => {
  const kettle = await t.makeProduct();
  const file = path.join(t.env.HAAT_DATA_DIR, 'shop.backup');
  await runHaat(t.env, 'backup', file);
  await editProduct(t, kettle, { price: 5 });
  expect(await prices()).toEqual([5]);
  expect(await runHaat(t.env, 'restore', file, '--replace')).toMatchObject({ code: 0 });
  expect(await prices()).toEqual([kettle.price]);
});

test('a listing is answered while the index is built, and its cursor works afterwards', async () => {
  const ids = await stock(t, Array(1_200).fill({}));
  const first = await list(reader, { sort: 'popular', limit: 2 });
  await (await currentCatalogue(reader.runtime)).index();
  const second = await list(reader, { sort: 'popular', limit: 2, cursor: first.nextCursor });
  expect([...first.data, ...second.data].map(({ _id }) => _id)).toEqual(ids.slice(-4).reverse());
  expect([first.total, (await facets(reader, {})).data.total]).toEqual([1_200, 1_200]);
});

test('warming can be stopped in the middle of a build, without an error', async () => {
  await stock(t, Array(600).fill({}));
  const onError = jest.fn();
  await keepCatalogueWarm(reader.runtime, onError)();
  expect(onError).not.toHaveBeenCalled();
});

test('a product that changes while it is being read is not kept', async () => {
  const [id = ''] = await stock(t, [{ price: 1 }]);
  const cache = new ProductCache(t.db);
  const reading = cache.onSale([id]);
  cache.forget(new Set([id]));
  await reading;
  await t.db.transaction().execute((trx) => reprice(trx, id, 2));
  expect(await cache.onSale([id])).toMatchObject([{ price: 2 }]);
});
