import type { Product } from '@haat/shared-contracts/catalog/product';
import { UNKNOWN_ID } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const bulk = (action: string, ids: string[]) =>
  t.call(t.owner, 'POST', `/api/manage/products/${action}`, { ids });

/** Reads a row at a time, so that every list also tries its cursor. */
async function titles(query: string): Promise<string[]> {
  const found: Product[] = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await t.call(t.owner, 'GET', `/api/manage/products?limit=1&${query}&cursor=${cursor}`);
    expect(page.status).toBe(200);
    found.push(...page.data);
    cursor = page.nextCursor;
  }
  return found.map(({ title }) => title);
}

async function makeCategory(name: string) {
  const categoryId = (await t.call(t.owner, 'POST', '/api/categories', { name })).data._id;
  const { data } = await t.call(t.owner, 'POST', `/api/categories/${categoryId}`, {
    name: 'Odds',
    description: 'Ends',
  });
  const subCategoryId = data.subCategories[0]._id;
  return {
    ids: { categoryId, subCategoryId },
    category: `/api/categories/${categoryId}`,
    subCategory: `/api/sub-categories/${subCategoryId}`,
  };
}

test('the list searches, sorts, and filters by state and by any low variant', async () => {
  const sizes = [50, 5].map((quantity) => ({
    options: { Size: `N${quantity}` },
    price: 30,
    quantity,
    sku: `SKU ${quantity}`,
  }));
  await t.makeProduct({ brand: 'Listed', title: 'A', variants: sizes });
  await t.makeProduct({ brand: 'Listed', title: 'B', price: 10, draft: true });
  await t.makeProduct({ brand: 'Listed', title: 'C', price: 30, quantity: 6 });
  await bulk('archive', [(await t.makeProduct({ brand: 'Listed', title: 'D' }))._id]);
  const expected = {
    'sort=newest': 'CBA',
    'sort=oldest': 'ABC',
    'sort=price-asc': 'BAC',
    'sort=price-desc': 'CAB',
    'state=live': 'CA',
    'state=draft': 'B',
    'state=archived': 'D',
    'stock=low': 'A',
  };
  for (const [query, order] of Object.entries(expected))
    expect([query, (await titles(`q=listed&${query}`)).join('')]).toEqual([query, order]);
  expect(await titles('q=SKU+5')).toEqual(['A']);
});

test('archiving many is all or nothing, and is logged for each', async () => {
  const ids = [(await t.makeProduct())._id, (await t.makeProduct())._id];
  const before = await everythingStored(t);
  expect((await bulk('archive', [...ids, UNKNOWN_ID])).status).toBe(404);
  expect(await everythingStored(t)).toEqual(before);
  expect((await bulk('archive', ids)).data).toEqual({ count: 2 });
  expect((await t.call(null, 'GET', `/api/products/${ids[0]}`)).status).toBe(404);
  expect((await bulk('restore', ids)).msg).toBe('2 products have been restored');
  expect((await t.call(null, 'GET', `/api/products/${ids[0]}`)).status).toBe(200);
  const log = await t.db
    .selectFrom('audit_log')
    .select('action')
    .where('subject_id', '=', ids[0] ?? '')
    .orderBy('seq')
    .execute();
  expect(log.map(({ action }) => action)).toEqual(['product.add', 'product.archive', 'product.restore']);
});

test('products are found by the new name of their category, which must be free', async () => {
  const { ids, category, subCategory } = await makeCategory('Garden');
  await t.makeProduct({ ...ids, title: 'Hose' });
  expect((await t.call(t.owner, 'PUT', category, { name: 'Admin' })).status).toBe(400);
  expect((await t.call(t.owner, 'PUT', category, { name: 'fashion' })).status).toBe(409);
  await t.call(t.owner, 'PUT', category, { name: 'Outdoors' });
  await t.call(t.owner, 'PUT', subCategory, { name: 'Watering' });
  expect(await titles('q=garden')).toEqual([]);
  expect((await t.call(null, 'GET', '/api/products?q=outdoors+watering')).data).toMatchObject([
    { title: 'Hose', categoryObj: { name: 'Outdoors' } },
  ]);
});

test('only an empty category or sub-category is removed, and archived products count', async () => {
  const full = await makeCategory('Full');
  await bulk('archive', [(await t.makeProduct(full.ids))._id]);
  for (const url of [full.category, full.subCategory]) {
    expect(await t.call(t.owner, 'DELETE', url)).toMatchObject({
      status: 409,
      msg: expect.stringContaining('still holds 1 archived product.'),
    });
  }
  expect(
    (await t.call(t.owner, 'DELETE', (await makeCategory('Bare')).subCategory)).data.subCategories,
  ).toEqual([]);
  const empty = await makeCategory('Empty');
  expect((await t.call(t.owner, 'DELETE', empty.category)).status).toBe(200);
  expect((await t.call(t.owner, 'DELETE', empty.subCategory)).status).toBe(404);
});

test('a rate that lifts a price above its MRP is refused, and an archived product so lifted returns as a draft', async () => {
  const { ids, subCategory } = await makeCategory('Taxed');
  const { _id } = await t.makeProduct({ ...ids, title: 'Lamp', price: 100, mrp: 112 });
  const setRate = (rate: number) => t.call(t.owner, 'PUT', subCategory, { tax: { hsn: '9405', rate } });
  expect(await setRate(18)).toMatchObject({
    status: 409,
    msg: expect.stringContaining('Lamp would cost ₹118.00, above its MRP of ₹112.00'),
  });
  await setRate(12);
  expect((await t.call(null, 'GET', `/api/products/${_id}`)).data).toMatchObject({
    hsn: '9405',
    variants: [{ taxRate: 12 }],
  });
  await bulk('archive', [_id]);
  await setRate(18);
  expect((await bulk('restore', [_id])).msg).toContain('gone to the drafts');
  expect(await titles('q=lamp&state=draft')).toEqual(['Lamp']);
});
