import type { Product } from '@haat/shared-contracts/catalog/product';
import { facets, list, stock, titles } from '../../testing/searching';
import { UNKNOWN_ID } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { markChanged } from './changes';

const t = testShop();
const variant = (Size: string, Colour: string, left: number) => ({ options: { Size, Colour }, stock: left });
const related = (id?: string) => t.call(null, 'GET', `/api/products/${id}/related`);

test('one and the same variant must have the size, the colour and the stock', async () => {
  await stock(t, [
    { title: 'Kurta A', variants: [variant('M', 'Red', 0), variant('XL', 'Blue', 4)] },
    { title: 'Kurta B', variants: [variant('M', 'Blue', 2), variant('S', 'Blue', 2)] },
  ]);
  expect(await titles(t, { option: 'Size:M' })).toEqual(['Kurta B', 'Kurta A']);
  expect(await titles(t, { option: 'Size:M', inStock: true })).toEqual(['Kurta B']);
  expect(await titles(t, { option: ['Size:XL', 'Colour:Red'] })).toEqual([]);
  const { data } = await facets(t, { option: 'Size:M', inStock: true, category: t.categoryId });
  expect(data.options).toEqual([
    { name: 'Colour', values: [{ value: 'Blue', count: 1 }] },
    { name: 'Size', values: ['S', 'M', 'XL'].map((value) => ({ value, count: 1 })) },
  ]);
});

test('sends the 50 commonest origins, and the chosen ones besides', async () => {
  await stock(
    t,
    Array.from({ length: 60 }, (_, at) => ({ title: 'Lamp', origin: `Land ${10 + at}` })),
  );
  const { origins } = (await facets(t, { q: 'lamp', origin: ['Land 69', 'Nowhere'] })).data;
  expect(origins.slice(49)).toEqual([
    { value: 'Land 59', count: 1 },
    { value: 'Land 69', count: 1 },
    { value: 'Nowhere', count: 0 },
  ]);
});

test.each([
  ['minPrice', { minPrice: 'cheap' }],
  ['minPrice', { minPrice: -1 }],
  ['maxPrice', { minPrice: 5, maxPrice: 4 }],
  ['inStock', { inStock: 'yes' }],
  ['typos', { typos: ['true', 'true'] }],
  ['option[0]', { option: 'M' }],
  ['brand[0]', { brand: '' }],
  ['brand', { brand: Array(51).fill('A') }],
])('refuses a bad %s by name', async (field, query) => {
  for (const call of [list, facets])
    expect(await call(t, query)).toMatchObject({ status: 400, data: { field } });
});

test('a category or a product that does not exist is a 404', async () => {
  expect((await facets(t, { category: UNKNOWN_ID })).status).toBe(404);
  expect((await t.call(null, 'GET', `/api/products/categories/${UNKNOWN_ID}`)).status).toBe(404);
  expect((await related(UNKNOWN_ID)).status).toBe(404);
});

test('related products are the likest of the sub-category, those in stock first, and then of the category', async () => {
  const path = `/api/categories/${t.categoryId}`;
  await t.call(t.owner, 'POST', path, { name: 'Pans', description: 'For cooking' });
  const subCategoryId = (await t.call(null, 'GET', '/api/categories')).data[0].subCategories[1]._id;
  const [id] = await stock(t, [
    ...['Iron Tawa', 'Iron Tawa Large', 'Iron Wok', 'Clay Pot'].map((title) => ({ title, subCategoryId })),
    { title: 'Iron Tawa Small', subCategoryId, variants: [{ options: {}, stock: 0 }] },
    ...Array(10).fill({ title: 'Iron Gate' }),
  ]);
  expect((await related(id)).data.map(({ title }: Product) => title)).toEqual([
    ...['Iron Tawa Large', 'Iron Wok', 'Clay Pot', 'Iron Tawa Small'],
    ...Array(6).fill('Iron Gate'),
  ]);
});

test.each([{ draft: 1 as const }, { archived_at: 1 }])('a product with %o shows nowhere', async (change) => {
  const [id = '', twin] = await stock(t, [{ title: 'Secret Zither' }, { title: 'Secret Drum' }]);
  await t.call(t.owner, 'PUT', `/api/wishlist/${id}`);
  const places = async () =>
    [
      await list(t, { q: 'zither', limit: 5 }),
      await list(t, { q: 'zithr', typos: true }),
      await list(t, { ids: id, limit: 5 }),
      await related(twin),
      await t.call(t.owner, 'GET', '/api/wishlist'),
      await t.call(t.owner, 'GET', '/api/wishlist/ids'),
    ].map((reply) => /zither/i.test(JSON.stringify(reply)) || reply.data.includes(id));
  expect(await places()).toEqual(Array(6).fill(true));
  await t.db.transaction().execute(async (trx) => {
    await trx.updateTable('products').set(change).where('id', '=', id).execute();
    await markChanged(trx, [id]);
  });
  expect(await places()).toEqual(Array(6).fill(false));
  expect((await facets(t, { q: 'zither' })).data).toMatchObject({ total: 0, brands: [], price: null });
  expect((await related(id)).status).toBe(404);
});
