import type { Product } from '@haat/shared-contracts/catalog/product';
import fc from 'fast-check';
import { createApp } from '../../app/create-app';
import { DAY_MS, indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import { openRuntime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { exportedProducts, runImport } from '../../testing/importing';
import { runHaat } from '../../testing/run-haat';
import { facets, titles } from '../../testing/searching';
import { editProduct, line, placeOrder, UNKNOWN_ID } from '../../testing/shopping';
import { openTestShop, type TestShop } from '../../testing/test-shop';
import { salePricePaise } from './sale-price';

let t: TestShop;
beforeEach(async () => {
  t = await openTestShop();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await t.close();
});

const NOW = Date.now();
const day = (fromToday: number) => indiaDate(NOW + fromToday * DAY_MS);
const terms = { title: 'Diwali Sale', percentOff: 20, startsOn: day(0), endsOn: day(3) };
const addSale = (fields: object) => t.call(t.owner, 'POST', '/api/sales', { ...terms, ...fields });
const shown = async ({ _id }: Product): Promise<Product> =>
  (await t.call(null, 'GET', `/api/products/${_id}`)).data;
const prices = (products: Product[]) => Promise.all(products.map(async (each) => (await shown(each)).price));
const managed = async ({ _id }: Product): Promise<Product> =>
  (await t.call(t.owner, 'GET', `/api/manage/products/${_id}`)).data;

test.each([
  [499_00, 20, 399_00],
  [125_00, 20, 100_00],
  [23_90, 25, 17_92],
  [1, 90, 1],
])('%i paise at %i%% off is %i', (regular, percent, expected) => {
  expect(salePricePaise(regular, percent)).toBe(expected);
});

test('a cut is at least what it says, and keeps the order of prices', () => {
  const paise = fc.oneof(fc.integer({ min: 10, max: 2_000_00 }), fc.integer({ min: 10, max: 1e9 }));
  fc.assert(
    fc.property(paise, fc.nat(300), fc.integer({ min: 1, max: 90 }), (regular, more, percent) => {
      const cut = salePricePaise(regular, percent);
      expect(cut * 100).toBeLessThanOrEqual(regular * (100 - percent));
      expect(salePricePaise(regular + more, percent)).toBeGreaterThanOrEqual(cut);
    }),
    { seed: 29, numRuns: 500 },
  );
});

test('the sale price is what is shown, filtered, sorted, carted and ordered', async () => {
  const lamp = await t.makeProduct({ title: 'Lamp', price: 1_000 });
  await t.makeProduct({ title: 'Kettle', price: 900 });
  expect(await titles(t, { sort: 'price-asc' })).toEqual(['Kettle', 'Lamp']);
  const { _id } = (await addSale({ productIds: [lamp._id] })).data;

  expect(await shown(lamp)).toMatchObject({ price: 800, sale: { ...terms, regularPrice: 1_000 } });
  expect(await titles(t, { sort: 'price-asc' })).toEqual(['Lamp', 'Kettle']);
  expect(await titles(t, { maxPrice: 850 })).toEqual(['Lamp']);
  expect(await titles(t, { q: 'lamp under 850' })).toEqual(['Lamp']);
  expect((await facets(t, { maxPrice: 850 })).data.total).toBe(1);

  const buyer = await t.makePerson();
  await t.call(buyer, 'PUT', `/api/wishlist/${lamp._id}`);
  expect((await t.call(buyer, 'GET', '/api/wishlist')).data).toMatchObject([{ price: 800 }]);
  await t.call(buyer, 'POST', '/api/carts', { products: [line(lamp)] });
  expect((await t.call(buyer, 'GET', '/api/carts/me')).data).toMatchObject({ grandTotal: 840 });
  const order = (await placeOrder(t, buyer, [line(await shown(lamp))])).data;
  expect(order).toMatchObject({ total: 800, grandTotal: 840 });

  await t.call(t.owner, 'DELETE', `/api/sales/${_id}`);
  expect(await shown(lamp)).not.toHaveProperty('sale');
  expect(await titles(t, { sort: 'price-asc' })).toEqual(['Kettle', 'Lamp']);
  expect(await runHaat(t.env, 'check')).toMatchObject({ code: 0 });
});

test('an offer comes off the sale price, and its minimum looks at the sale price', async () => {
  const lamp = await t.makeProduct({ price: 1_000 });
  await addSale({ productIds: [lamp._id] });
  await t.call(t.owner, 'POST', '/api/offers', { kind: 'percent', value: 10, minSubtotal: 900 });
  const quote = async (count: number) =>
    (await t.call(null, 'POST', '/api/orders/quote', { products: [{ product: lamp._id, count }] })).data;
  expect([await quote(1), await quote(2)]).toMatchObject([
    { total: 800, discount: 0 },
    { total: 1_600, discount: 160, grandTotal: 1_512 },
  ]);
});

test('a sale starts and ends at midnight in India, in a process that was told nothing', async () => {
  const lamp = await t.makeProduct({ title: 'Lamp', price: 1_000 });
  const runtime = await openRuntime(readSettings(t.env));
  const other = await createApp(runtime);
  try {
    await other.inject('/api/products?maxPrice=850&limit=5');
    await addSale({ categoryId: t.categoryId, startsOn: day(1), endsOn: day(2) });
    let etag = '';
    const at = async (instant: number) => {
      jest.spyOn(Date, 'now').mockReturnValue(instant);
      const page = await other.inject({
        url: `/api/products/${lamp._id}`,
        headers: { 'if-none-match': etag },
      });
      etag = page.headers.etag ?? '';
      const cheap = (await other.inject('/api/products?maxPrice=850&limit=5')).json().total;
      const order = await placeOrder(t, t.owner, [{ ...line(lamp), price: 1 }]);
      return [page.statusCode === 304 ? 'same' : page.json().data.price, cheap, order.data.lines[0].price];
    };
    expect(await at(startOfIndiaDate(day(1)) - 1)).toEqual([1_000, 0, 1_000]);
    expect(await at(startOfIndiaDate(day(1)))).toEqual([800, 1, 800]);
    expect(await at(startOfIndiaDate(day(3)) - 1)).toEqual(['same', 1, 800]);
    expect(await at(startOfIndiaDate(day(3)))).toEqual([1_000, 0, 1_000]);
    expect((await t.call(t.owner, 'GET', '/api/sales')).data).toMatchObject([{ state: 'ended' }]);
  } finally {
    await other.close();
    await runtime.db.destroy();
  }
});

test('where sales overlap, only the deepest cut applies', async () => {
  const products = [await t.makeProduct({ price: 1_000 }), await t.makeProduct({ price: 1_000 })];
  await addSale({ title: 'Small', percentOff: 5, productIds: products.map(({ _id }) => _id) });
  await addSale({ title: 'Shelf', percentOff: 10, subCategoryId: t.subCategoryId });
  await addSale({ title: 'Deep', percentOff: 30, productIds: [products[0]?._id] });
  expect(await Promise.all(products.map(shown))).toMatchObject([
    { price: 700, sale: { title: 'Deep' } },
    { price: 900, sale: { title: 'Shelf' } },
  ]);
});

test('a sale on a collection follows its rule, by regular prices, until the collection is deleted', async () => {
  const make = (price: number, tags: string, brand = 'testware') =>
    t.makeProduct({ price, brand, details: { tags } });
  const products = [
    await make(500, 'occasion:festive, Fabric: Silk'),
    await make(500, 'Occasion: Festive'),
    await make(500, 'Occasion: Wedding, Fabric: Silk', 'Other'),
    await make(600, 'Occasion: Wedding, Fabric: Silk'),
  ];
  const rule = {
    title: 'Gifts',
    tags: 'Occasion: Festive, Occasion: Wedding, Fabric: Silk',
    brand: 'TESTWARE',
  };
  const { _id } = (await t.call(t.owner, 'POST', '/api/manage/collections', { ...rule, maxPrice: 500 })).data;
  await addSale({ collectionId: _id });
  expect(await prices(products)).toEqual([400, 500, 500, 600]);

  const path = `/api/manage/collections/${_id}`;
  await t.call(t.owner, 'PUT', path, { title: 'Gifts', productIds: [products[1]?._id] });
  expect(await prices(products)).toEqual([500, 400, 500, 600]);
  await t.call(t.owner, 'DELETE', path);
  expect(await prices(products)).toEqual([500, 500, 500, 600]);
  expect((await t.call(t.owner, 'GET', '/api/sales')).data).toMatchObject([{ collection: null }]);
});

test('a rate that steps with the price looks at the sale price, and the feed gives both prices', async () => {
  const dress = await t.makeProduct({
    price: 2_600,
    tax: { hsn: '', rate: 5, stepAbove: 2_500, stepRate: 18 },
  });
  await addSale({ percentOff: 10, productIds: [dress._id] });
  const order = await placeOrder(t, t.owner, [line(await shown(dress))]);
  expect(order.data).toMatchObject({ total: 2_340, tax: 117, grandTotal: 2_457 });
  expect((await t.app.inject('/feed.xml')).body).toContain(
    '<g:price>3068.00 INR</g:price><g:sale_price>2457.00 INR</g:sale_price>' +
      `<g:sale_price_effective_date>${day(0)}T00:00+0530/${day(3)}T23:59+0530<`,
  );
});

test('admins and the export see the regular price, and no save turns the sale price into it', async () => {
  const variants = [1_000, 1_500].map((price) => ({ options: { Size: `S${price}` }, price, quantity: 5 }));
  const [plain, sized] = [
    await t.makeProduct({ price: 1_000 }),
    await t.makeProduct({ price: undefined, quantity: undefined, variants }),
  ];
  await addSale({ categoryId: t.categoryId });
  const regular = async (product: Product) => (await managed(product)).variants.map(({ price }) => price);
  expect(await managed(plain)).toEqual(plain);
  const sheet = await exportedProducts(t);
  expect([sheet.includes(',1500,'), sheet.includes(',1200,')]).toEqual([true, false]);
  expect(await runImport(t, sheet)).toMatchObject({ code: 0 });

  for (const product of [plain, sized]) {
    expect(await editProduct(t, product, { title: 'Renamed' })).toMatchObject({ data: { price: 1_000 } });
    expect(await editProduct(t, product, await shown(product))).toMatchObject({ status: 200 });
    expect(await editProduct(t, product, { variants: (await shown(product)).variants })).toMatchObject({
      status: 200,
    });
  }
  expect([await regular(plain), await regular(sized)]).toEqual([[1_000], [1_000, 1_500]]);

  await editProduct(t, plain, { ...(await shown(plain)), price: 2_000 });
  expect([await regular(plain), await prices([plain])]).toEqual([[2_000], [1_600]]);
});

test.each([
  [{}, 'A sale needs exactly one of'],
  [{ categoryId: UNKNOWN_ID, collectionId: UNKNOWN_ID }, 'A sale needs exactly one of'],
  [{ collectionId: UNKNOWN_ID }, 'That collection does not exist'],
  [{ productIds: [UNKNOWN_ID] }, 'One of the products does not exist'],
  [{ percentOff: 100 }, 'Percent Off must be at most 90'],
  [{ endsOn: day(-1) }, 'Last Day cannot be before First Day'],
  [{ startsOn: day(-3), endsOn: day(-1) }, 'Last Day has already passed'],
])('refuses a sale with %j', async (fields, message) => {
  expect(await addSale(fields)).toMatchObject({ status: 400, msg: expect.stringContaining(message) });
});
