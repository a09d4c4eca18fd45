import type { Product } from '@haat/shared-contracts/catalog/product';
import { line, placeOrder } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { insertProducts } from '../products/create-products';

const t = testShop();
const SEARCHES = {
  'H&M': 'H&M Top',
  "Levi's": 'Levi’s Jeans',
  't-shirt': 'Blue T-Shirt',
  '100%': '100% Cotton',
  '32"': '32" Television',
  'C++': 'C++ Primer',
  '(': 'Mug (Large)',
  _: 'snake_case Poster',
  साड़ी: 'रेशमी साड़ी',
  ÉCLAIR: 'éclair Tin',
  '!': 'Wow! Soap',
};
let oldestFirst: Product[];

const list = (query: Record<string, string>) =>
  t.call(null, 'GET', `/api/products?${new URLSearchParams(query).toString()}`);
const idsOf = (products: Product[]) => products.map(({ _id }) => _id);

beforeAll(async () => {
  // More than two streamed pages, with many equal prices.
  const titles = [...Object.values(SEARCHES), '1000 Pins', '32 Pegs', ...Array<string>(400).fill('Kettle')];
  const inputs = titles.map((title, at) => t.productInput({ title, price: 10.5 + (at % 7) }));
  const ids = await t.db.transaction().execute((trx) => insertProducts(trx, inputs, t.owner._id));
  await placeOrder(
    t,
    t.owner,
    [20, 300, 150].map((at, rank) => ({ product: ids[at], count: rank + 1 })),
  );
  const { data } = await list({});
  oldestFirst = ids.map((id) => data.find(({ _id }: Product) => _id === id));
});

test.each<[string, (products: Product[]) => Product[]]>([
  ['newest', (all) => all.toReversed()],
  ['price-asc', (all) => all.toSorted((a, b) => a.price - b.price)],
  ['price-desc', (all) => all.toReversed().sort((a, b) => b.price - a.price)],
  ['popular', (all) => all.toReversed().sort((a, b) => b.sold - a.sold)],
])('sorted by %s, the pages and the streamed list both hold every product once', async (sort, arrange) => {
  const expected = idsOf(arrange(oldestFirst));
  const pages = [await list({ sort, limit: '100' })];
  while (pages.at(-1).nextCursor)
    pages.push(await list({ sort, limit: '100', cursor: pages.at(-1).nextCursor }));
  expect(pages.flatMap(({ data }) => idsOf(data))).toEqual(expected);
  expect(pages.map(({ total }) => total)).toEqual([413, null, null, null, null]);
  const whole = await list({ sort });
  expect([idsOf(whole.data), whole.total, whole.nextCursor]).toEqual([expected, 413, null]);
});

test('a list without a limit is streamed', async () => {
  expect((await t.app.inject('/api/products')).headers).not.toHaveProperty('content-length');
  expect((await t.app.inject('/api/products?limit=1')).headers).toHaveProperty('content-length');
});

test('a bad limit or sort, and a cursor of another sort, are refused by name', async () => {
  const { nextCursor } = await list({ limit: '1', sort: 'popular' });
  for (const [field, value] of [
    ['limit', '0'],
    ['limit', '101'],
    ['sort', 'oldest'],
    ['cursor', nextCursor],
    ['subCategories', 'x'],
  ]) {
    expect(await list({ [field]: value })).toMatchObject({ status: 400, data: { field } });
  }
});

test.each(Object.entries(SEARCHES))('a search for %s finds only %s', async (q, title) => {
  expect((await list({ q })).data).toMatchObject([{ title }]);
});

test('a search reads brand, category and sub-category, and an id from five characters up', async () => {
  const { _id } = oldestFirst[0] as Product;
  expect((await list({ q: ' TESTWARE fashion shelf ', limit: '1' })).total).toBe(413);
  expect(idsOf((await list({ q: _id.slice(-5) })).data)).toContain(_id);
  expect(idsOf((await list({ q: `#${_id.slice(-4)}` })).data)).toEqual([]);
});

test('a listing holds only its category, and a filter only its sub-categories', async () => {
  const other = (await t.call(null, 'GET', '/api/categories')).data[1]._id;
  expect((await t.call(null, 'GET', `/api/products/categories/${other}`)).data).toEqual([]);
  expect((await list({ subCategories: '', limit: '1' })).total).toBe(0);
  expect((await list({ subCategories: other, limit: '1' })).total).toBe(0);
  expect((await list({ subCategories: `${other},${t.subCategoryId}`, limit: '1' })).total).toBe(413);
});

test('orders and users page newest first', async () => {
  const shopper = await t.makePerson();
  const { data: order } = await placeOrder(t, shopper, [line(oldestFirst[0] as Product)]);
  for (const [url, newest] of [
    ['/api/orders/all', order],
    ['/api/users', shopper],
  ]) {
    const first = await t.call(t.owner, 'GET', `${url}?limit=1`);
    const second = await t.call(t.owner, 'GET', `${url}?limit=1&cursor=${first.nextCursor}`);
    expect(first).toMatchObject({ total: 2, data: [{ _id: newest._id }] });
    expect(second).toMatchObject({
      nextCursor: null,
      data: [expect.not.objectContaining({ _id: newest._id })],
    });
  }
});
