import type { Product } from '@haat/shared-contracts/catalog/product';
import { editProduct, line, placeOrder, UNKNOWN_ID } from '../../testing/shopping';
import { testShop, type Person } from '../../testing/test-shop';

const t = testShop();
const save = (as: Person, products: unknown[], basedOn?: object) =>
  t.call(as, 'POST', '/api/carts', { products, basedOn });
const read = async (as: Person) => (await t.call(as, 'GET', '/api/carts/me')).data;
const goods = (ids: string[]) => t.call(null, 'GET', `/api/carts/goods?variants=${ids.join()}`);
const sizes = (length: number) =>
  Array.from({ length }, (_, n) => ({ options: { Size: `S${n}` }, price: 500 + n, quantity: 10 }));
const everyVariant = (product: Product) =>
  product.variants.map(({ _id }) => ({ product: product._id, variant: _id, count: 1 }));

test("a cart's replies grow with its lines, and not with their products", async () => {
  const shirt = await t.makeProduct({ description: 'x'.repeat(20_000), variants: sizes(200) });
  const saved = await save(t.owner, everyVariant(shirt));
  const facts = await goods(shirt.variants.map(({ _id }) => _id));
  for (const lines of [saved.data.products, (await read(t.owner)).products, facts.data]) {
    expect(lines).toHaveLength(200);
    expect(JSON.stringify(lines).length).toBeLessThan(200 * 1000);
  }
  expect(saved.data.products[7]).toMatchObject({
    count: 1,
    price: 507,
    product: { _id: shirt._id, title: shirt.title, imageUrl: shirt.imageUrl, variants: [shirt.variants[7]] },
  });
});

test('a visitor is told only of goods that are on sale', async () => {
  const [kettle, draft] = [await t.makeProduct(), await t.makeProduct({ draft: true })];
  const ids = [kettle, draft].flatMap(({ variants }) => variants.map(({ _id }) => _id));
  expect((await goods([...ids, UNKNOWN_ID])).data).toMatchObject([{ _id: kettle._id }]);
  for (const bad of [[], ['kettle'], Array(201).fill(UNKNOWN_ID)])
    expect(await goods(bad)).toMatchObject({ status: 400, data: { field: 'variants' } });
});

test('a saved line keeps the price that its shopper saw', async () => {
  const kettle = await t.makeProduct({ price: 799 });
  await save(t.owner, [{ product: kettle._id, count: 1 }]);
  await editProduct(t, kettle, { price: 999 });
  expect(await read(t.owner)).toMatchObject({ products: [{ price: 999, seenPrice: 799 }], total: 999 });
  for (const [price, seenPrice] of [
    [850, 850],
    [1e30, 999],
  ]) {
    expect((await save(t.owner, [{ ...line(kettle), price }])).data.products).toMatchObject([{ seenPrice }]);
  }
});

test('a size that the merchant removes stays in the cart, flagged and out of the totals', async () => {
  const shirt = await t.makeProduct({ variants: sizes(3) });
  await save(t.owner, everyVariant(shirt));
  await editProduct(t, shirt, { variants: shirt.variants.slice(1) });
  const flagged = {
    products: [{ available: false, options: { Size: 'S0' } }, { available: true }, { available: true }],
    total: 1003,
  };
  expect(await read(t.owner)).toMatchObject(flagged);
  expect((await save(t.owner, everyVariant(shirt))).data).toMatchObject(flagged);
});

test('a device that has not heard of an order cannot write its cart back', async () => {
  const [shopper, kettle] = [await t.makePerson(), await t.makeProduct()];
  const { lastOrderId } = (await save(shopper, [line(kettle)])).data;
  const order = (await placeOrder(t, shopper, [line(kettle)])).data;
  expect(await save(shopper, [line(kettle, 2)], { lastOrderId })).toMatchObject({
    status: 409,
    data: { reason: 'stale' },
  });
  expect(await read(shopper)).toMatchObject({ products: [], lastOrderId: order._id });
});
