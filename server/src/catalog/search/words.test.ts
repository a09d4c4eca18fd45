import { PRODUCT_SORTS } from '@haat/shared-contracts/api/protocol';
import { matchesSearch } from '../../platform/database/search';
import { list, facets, stock, titles } from '../../testing/searching';
import { placeOrder } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();

beforeAll(async () => {
  const ids = await stock(t, [
    { title: 'Pen Best' },
    { title: 'Pen' },
    { title: 'Refill', brand: 'Pen House' },
    { title: 'Pencil' },
    { title: 'Open Rack' },
    { title: 'Red Silk Scarf' },
    { title: 'Silk Stole, Red' },
    { title: 'Wireless (Headphones)', brand: 'Samsung' },
    { title: 'Blue T-Shirt' },
    { title: 'Green Skirt' },
    { title: 'Model 4500 Café Press' },
    { title: 'रेशमी सा\u095cी' },
    { title: 'कुरता पायजामा' },
    { title: 'क्\u200dष चिह्न' },
    { title: 'അവന്\u200d' },
    { title: 'பட்டு சேலை' },
  ]);
  await placeOrder(t, t.owner, [{ product: ids[0], count: 1 }]);
});

test('ranks a whole word over a prefix over a part, the title over the rest, and then by sales', async () => {
  expect(await titles(t, { q: 'pen', sort: 'relevance' })).toEqual([
    'Pen Best',
    'Pen',
    'Refill',
    'Pencil',
    'Open Rack',
  ]);
});

test('finds words in any order, and ranks the phrase first', async () => {
  expect(await titles(t, { q: 'red silk' })).toEqual(['Silk Stole, Red', 'Red Silk Scarf']);
  expect(await titles(t, { q: 'red silk', sort: 'relevance' })).toEqual([
    'Red Silk Scarf',
    'Silk Stole, Red',
  ]);
});

test.each([
  ['सा\u0921\u093cी', 'रेशमी'],
  ['साडी', 'रेशमी'],
  ['क्ष', 'चिह्न'],
  ['कुर\u200cता', 'कुरता'],
  ['അവ\u0d7b', 'അവ'],
  ['சேல', 'பட்டு'],
  ['cafe', 'Café'],
])('finds %s however it was typed', async (q, title) => {
  expect(await titles(t, { q })).toEqual([expect.stringContaining(title)]);
});

test.each([
  ['hedphones', 'headphones'],
  ['samsng', 'samsung'],
  ['samsunng', 'samsung'],
  ['samsong', 'samsung'],
  ['smasung', 'samsung'],
  ['Hedphones wire SAMSNG', 'headphones wire samsung'],
  ['hedph', 'headphones'],
  ['caffe', 'cafe'],
])('takes %s for %s, in the list and in its counts', async (q, correctedQuery) => {
  expect(await list(t, { q, sort: 'relevance' })).toMatchObject({ correctedQuery, total: 1 });
  expect((await facets(t, { q })).data.total).toBe(1);
});

test.each(['pem', '4600', 'C++', 'H&M', '100%', 'hedp', '\\', '.*'])('does not guess at %s', async (q) => {
  const reply = await list(t, { q });
  expect(reply).toMatchObject({ status: 200, data: [] });
  expect(reply).not.toHaveProperty('correctedQuery');
});

test.each([undefined, ...PRODUCT_SORTS])('forgives a typo with the sort %s', async (sort) => {
  expect(await list(t, { q: 'samsng', sort })).toMatchObject({ correctedQuery: 'samsung', total: 1 });
});

test('corrects nothing with typos=false, or when only a filter leaves nothing', async () => {
  expect((await facets(t, { q: 'samsng', typos: false })).data.total).toBe(0);
  expect((await list(t, { q: 'samsng', sort: 'relevance', typos: false })).data).toEqual([]);
  expect(await list(t, { q: 'shirt', brand: 'Samsung' })).not.toHaveProperty('correctedQuery');
});

test.each([
  ['साडी', 'रेशमी सा\u095cी'],
  ['पायज\u093cामा', 'कुरता पायजामा'],
  ['क्ष', 'क्\u200dष चिह्न'],
  ['चिह्\u200cन', 'क्\u200dष चिह्न'],
  ['അവൻ', 'അവന്\u200d'],
])('the lists that search by SQL find %s as the index does', async (q, title) => {
  const found = t.runtime.db.selectFrom('products').select('title').where(matchesSearch('products', q));
  expect(await found.execute()).toEqual([{ title }]);
  expect(await titles(t, { q })).toEqual([title]);
});
