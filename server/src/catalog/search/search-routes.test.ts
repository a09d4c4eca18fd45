import type { SearchReport } from '@haat/shared-contracts/search/search-report';
import { queryString, stock, titles } from '../../testing/searching';
import { testShop } from '../../testing/test-shop';
import { countSearch, MAX_QUERIES_A_DAY, writeSearchCounts } from './search-counts';

const t = testShop();

beforeAll(() =>
  stock(t, [
    { title: 'Steel Kettle', brand: 'Ketan', price: 900 },
    { title: 'Glass Kettle', brand: 'Brewly', price: 2_000 },
    { title: 'Steel Keyring', brand: 'Brewly' },
    { title: 'Cotton Kurta', brand: 'Loom' },
  ]),
);

describe('suggestions', () => {
  const suggested = async (q: string) =>
    (await t.call(null, 'GET', `/api/search/suggestions?${queryString({ q })}`)).data;

  test('finish the word, and name sub-categories, brands and products', async () => {
    const category = { _id: t.categoryId, name: 'Fashion' };
    expect(await suggested('ket')).toMatchObject({
      completions: expect.arrayContaining(['kettle', 'ketan']),
      subCategories: [{ _id: t.subCategoryId, category }],
      brands: ['Ketan', 'Brewly'],
      products: [
        {
          title: 'Glass Kettle',
          brand: 'Brewly',
          offer: { variant: { price: 2_000 }, from: false },
          imageUrl: expect.any(String),
          category,
        },
        { title: 'Steel Kettle' },
      ],
    });
  });

  test('offer only what goes with the earlier words', async () => {
    expect((await suggested('cotton k')).completions).toEqual(['cotton kurta']);
  });

  test('correct a slip, and keep to a price', async () => {
    expect((await suggested('kettel')).completions).toEqual(['kettle']);
    expect((await suggested('kettle under 1000')).products).toMatchObject([{ title: 'Steel Kettle' }]);
  });

  test.each(['', 'xqzv', '('])('are empty for %j', async (q) => {
    expect(await suggested(q)).toEqual({ completions: [], subCategories: [], brands: [], products: [] });
  });
});

describe("the merchant's synonyms", () => {
  const save = (groups: unknown, basedOn?: object) =>
    t.call(t.owner, 'PUT', '/api/search/synonyms', { groups, basedOn });

  test('apply at once, to words and phrases, until they are removed', async () => {
    const groups = [
      ['angrakha', 'Cotton Kurta'],
      ['morning helper', 'kettle'],
    ];
    expect(await titles(t, { q: 'angrakha' })).toEqual([]);
    await save(groups, { groups: [] });
    expect((await t.call(t.owner, 'GET', '/api/search/synonyms')).data).toEqual({ groups });
    expect(await titles(t, { q: 'angrakhas' })).toEqual(['Cotton Kurta']);
    expect(await titles(t, { q: 'steel morning helper' })).toEqual(['Steel Kettle']);
    expect((await save([], { groups: [] })).status).toBe(409);
    await save([], { groups });
    expect(await titles(t, { q: 'angrakha' })).toEqual([]);
    const audited = t.db.selectFrom('audit_log').select('action').where('subject_id', '=', 'synonyms');
    expect(await audited.execute()).toHaveLength(2);
  });

  test.each([[[['alone']]], [[['kettle', ' ']]], [[['kettle', 'the']]], [['kettle']], [[null]]])(
    'refuse %j',
    async (groups) => {
      expect((await save(groups)).status).toBe(400);
    },
  );
});

describe('the counts of searches', () => {
  const searchFor = (q: string) => t.call(null, 'POST', '/api/search/searches', { q });
  const report = async (query = ''): Promise<SearchReport> =>
    (await t.call(t.owner, 'GET', `/api/search/report${query}`)).data;
  const stored = () => t.db.selectFrom('search_counts').selectAll().execute();

  beforeEach(() => t.db.deleteFrom('search_counts').execute());

  test('add up settled searches in batches, and tell which found nothing', async () => {
    for (const q of ['Kettle', ' kettle ', 'sofa', 'kettle under 100']) await searchFor(q);
    await titles(t, { q: 'kurta' });
    expect(await stored()).toEqual([]);
    await writeSearchCounts(t.runtime);
    await searchFor('kettle');
    const missed = [
      { words: 'kettle under 100', count: 1 },
      { words: 'sofa', count: 1 },
    ];
    expect(await report()).toEqual({
      days: 30,
      frequent: [{ words: 'kettle', count: 3 }, ...missed],
      foundNothing: missed,
    });
  });

  test.each([
    '9876543210',
    '+91 98765-43210',
    '९८७६५४३२१०',
    'asha@example.com',
    '12 MG Road',
    'Gandhi Nagar',
    'Madurai 625001',
  ])('leave out %s', async (q) => {
    expect((await searchFor(q)).status).toBe(200);
    expect((await report()).frequent).toEqual([]);
  });

  test("keep 90 days, and each day's commonest", async () => {
    const day = Math.floor(Date.now() / 86_400_000);
    const old = [
      { day: day - 95, words: 'expired' },
      { day: day - 40, words: 'older' },
    ];
    await t.db
      .insertInto('search_counts')
      .values(old.map((row) => ({ ...row, searches: 1, found_nothing: 0 })))
      .execute();
    expect([(await report()).frequent, (await report('?days=90')).frequent]).toEqual([
      [],
      [{ words: 'older', count: 1 }],
    ]);
    for (let number = 0; number < MAX_QUERIES_A_DAY; number++)
      countSearch(t.runtime, `item ${number}`, false);
    await writeSearchCounts(t.runtime);
    await Promise.all([searchFor('kettle'), searchFor('kettle')]);
    expect((await report()).frequent[0]).toEqual({ words: 'kettle', count: 2 });
    expect(await stored()).toHaveLength(MAX_QUERIES_A_DAY + 1);
  });
});
