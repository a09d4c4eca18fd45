import type { Product } from '@haat/shared-contracts/catalog/product';
import fc from 'fast-check';
import { searchText } from '../../platform/database/search';
import { facets, list, stock } from '../../testing/searching';
import { testShop } from '../../testing/test-shop';
import { insertSubCategory } from '../categories/categories';
import { isOnSale, productsOf } from '../products/products';
import { markChanged } from './changes';

const t = testShop();
const oneOf = fc.constantFrom;
const maybe = <T>(values: fc.Arbitrary<T>) => fc.option(values, { nil: undefined, freq: 2 });
const some = (...values: string[]) => maybe(fc.subarray(values, { minLength: 1 }));
const words = (most: number, length: number) =>
  fc
    .array(fc.string({ unit: oneOf(...'xyZ%की'), minLength: 1, maxLength: length }), {
      minLength: 1,
      maxLength: most,
    })
    .map((each) => each.join(' '));

const options = fc.record({ Size: oneOf('S', 'M'), Fit: oneOf('Slim', '16:9') }, { requiredKeys: [] });
const goods = fc.record({
  title: words(3, 4),
  brand: oneOf('Axy', 'Bee', 'Cee Zed'),
  origin: oneOf('', 'India', 'Nepal'),
  price: oneOf(1, 2.5, 3, 4),
  variants: fc.array(fc.record({ options, stock: oneOf(0, 1), price: maybe(oneOf(1, 2.5, 3, 4)) }), {
    minLength: 1,
    maxLength: 3,
  }),
  inSecondSubCategory: fc.boolean(),
});
const edits = fc.record({ at: fc.nat(), goods, sold: fc.nat(3), draft: oneOf(0, 0, 1), left: oneOf(0, 1) });
const queries = fc.record({
  q: maybe(words(2, 2)),
  brand: some('Axy', 'Bee', 'Cee Zed', 'None'),
  origin: some('India', 'Nepal'),
  option: some('Size:S', 'Size:M', 'Fit:Slim', 'Fit:16:9'),
  minPrice: maybe(oneOf(1, 2.5)),
  maxPrice: maybe(oneOf(2.5, 3)),
  inStock: maybe(fc.boolean()),
  subCategories: maybe(oneOf('first')),
  sort: oneOf('newest', 'price-asc', 'price-desc', 'popular', 'relevance'),
});
type Query = typeof queries extends fc.Arbitrary<infer Value> ? Value : never;

function fitting({ variants }: Product, query: Query) {
  return variants.filter(
    ({ options: own, quantity, price }) =>
      price >= (query.minPrice ?? 0) &&
      price <= (query.maxPrice ?? Infinity) &&
      (!query.inStock || quantity > 0) &&
      (query.option ?? []).every((option) => {
        const [name = ''] = option.split(':');
        return query.option?.includes(`${name}:${own[name]}`);
      }),
  );
}

function shownPrice(product: Product, query: Query): number {
  const variants = fitting(product, query);
  const inStock = variants.filter(({ quantity }) => quantity > 0);
  return Math.min(...(inStock.length > 0 ? inStock : variants).map(({ price }) => price));
}

function hasEveryWord({ title, brand, categoryObj, subCategoryObj }: Product, q = ''): boolean {
  const text = [title, brand, categoryObj.name, subCategoryObj.name].join(' ').toLowerCase();
  return q.split(' ').every((word) => text.includes(word.toLowerCase()));
}

/** What the words alone find, which must include all that has each of them as a part of its text. */
async function matching(all: Product[], q?: string): Promise<Product[]> {
  const found = new Set((await list(t, { q, typos: false })).data.map(({ _id }: Product) => _id));
  expect(all.filter((product) => hasEveryWord(product, q) && !found.has(product._id))).toEqual([]);
  return all.filter(({ _id }) => found.has(_id));
}

function passes(product: Product, query: Query): boolean {
  const { brand, subCategoryObj, details } = product;
  return [
    query.brand?.includes(brand) ?? true,
    query.origin?.includes(details.origin) ?? true,
    query.subCategories?.includes(subCategoryObj._id) ?? true,
    fitting(product, query).length > 0,
  ].every(Boolean);
}

async function expectList(oldestFirst: Product[], query: Query) {
  const found = oldestFirst.filter((product) => passes(product, query));
  const pages = [await list(t, { ...query, typos: false, limit: 7 })];
  while (pages.at(-1).nextCursor)
    pages.push(await list(t, { ...query, typos: false, limit: 7, cursor: pages.at(-1).nextCursor }));
  const listed: Product[] = pages.flatMap(({ data }) => data);
  const byId = (a: Product, b: Product) => a._id.localeCompare(b._id);
  const expected = {
    newest: found.toReversed(),
    'price-asc': found.toSorted((a, b) => shownPrice(a, query) - shownPrice(b, query)),
    'price-desc': found.toReversed().sort((a, b) => shownPrice(b, query) - shownPrice(a, query)),
    popular: found.toReversed().sort((a, b) => b.sold - a.sold),
    relevance: found.toSorted(byId),
  }[query.sort];
  expect(query.sort === 'relevance' ? listed.toSorted(byId) : listed).toEqual(expected);
  expect(pages[0].total).toBe(found.length);
  return found.length;
}

async function expectCounts(all: Product[], query: Query, subCategoryIds: string[]) {
  const under = (change: Partial<Query>) => all.filter((product) => passes(product, { ...query, ...change }));
  const counted = (values: string[], change: (value: string) => object) =>
    Object.fromEntries(
      values.map((value) => [value, under(change(value)).length]).filter(([, count]) => count),
    );
  const sent = (values: { value: string; count: number }[] = []) =>
    Object.fromEntries(values.filter(({ count }) => count).map(({ value, count }) => [value, count]));
  const { data } = await facets(t, { ...query, typos: false });
  const anyPrice = { ...query, minPrice: undefined, maxPrice: undefined };
  const prices = under(anyPrice).flatMap((product) => fitting(product, anyPrice).map(({ price }) => price));

  expect([data.total, data.inStock]).toEqual([under({}).length, under({ inStock: true }).length]);
  expect(data.price).toEqual(
    prices.length > 0 ? { min: Math.min(...prices), max: Math.max(...prices) } : null,
  );
  expect(sent(data.brands)).toEqual(counted(['Axy', 'Bee', 'Cee Zed'], (value) => ({ brand: [value] })));
  expect(sent(data.origins)).toEqual(counted(['India', 'Nepal'], (value) => ({ origin: [value] })));
  expect(sent(data.subCategories)).toEqual(counted(subCategoryIds, (value) => ({ subCategories: value })));
  for (const [name, values] of Object.entries({ Size: ['S', 'M'], Fit: ['Slim', '16:9'] })) {
    const others = query.option?.filter((option) => !option.startsWith(name)) ?? [];
    expect(sent(data.options.find((each: { name: string }) => each.name === name)?.values)).toEqual(
      counted(values, (value) => ({ option: [...others, `${name}:${value}`] })),
    );
  }
}

test('through any edits, lists and counts are what looking at each product in turn gives', async () => {
  const { _id: second } = await insertSubCategory(t.db, t.categoryId, {
    name: 'Rack',
    description: 'Second',
  });
  const ids = await stock(
    t,
    fc
      .sample(goods, { seed: 1, numRuns: 60 })
      .map((each) => ({ ...each, subCategoryId: each.inSecondSubCategory ? second : undefined })),
  );
  const sizes: number[] = [];
  await fc.assert(
    fc.asyncProperty(
      edits,
      queries,
      async ({ at, goods: { title, brand, origin, price }, ...edit }, asked) => {
        const id = ids[at % ids.length] ?? '';
        await t.db.transaction().execute(async (trx) => {
          const columns = {
            title,
            brand,
            origin,
            price_paise: price * 100,
            sold: edit.sold,
            draft: edit.draft,
          };
          const moved = { sub_category_id: second, search_text: searchText(title, brand, 'Fashion', 'Rack') };
          await trx
            .updateTable('products')
            .set({ ...columns, ...moved })
            .where('id', '=', id)
            .execute();
          const first = trx.updateTable('variants').where('product_id', '=', id).where('position', '=', 0);
          await first.set({ stock: edit.left, price_paise: price * 100 }).execute();
          await markChanged(trx, [id]);
        });
        const all = (
          await productsOf(
            t.db,
            ids.map((each) => ({ id: each })),
          )
        ).filter(isOnSale);
        const query = { ...asked, subCategories: asked.subCategories && t.subCategoryId } as Query;
        const found = await matching(all, query.q);
        sizes.push(await expectList(found, query));
        await expectCounts(found, query, [t.subCategoryId, second]);
      },
    ),
    { seed: 14, numRuns: process.env.HAAT_FULL ? 1_500 : 150 },
  );
  expect(sizes.filter((size) => size > 7).length).toBeGreaterThan(10);
});
