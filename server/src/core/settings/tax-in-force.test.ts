import type { Product } from '@haat/shared-contracts/catalog/product';
import { priceWithTax } from '@haat/shared-contracts/money';
import { checkShop } from '../../ops/check/check-shop';
import { taxTables } from '../../platform/database/migrations/011-tax';
import { openInvoicingShop, SELLER, type InvoicingShop } from '../../testing/invoicing';
import { readPublicSettings } from './public-settings';

let t: InvoicingShop;
beforeEach(async () => {
  t = await openInvoicingShop();
});
afterEach(async () => {
  const faults = await checkShop(t.runtime);
  await t.close();
  expect(faults).toEqual([]);
});

const save = (section: string, body: object) => t.call(t.owner, 'PUT', `/api/settings/${section}`, body);
const reread = ({ _id }: Product): Promise<Product> => t.send('GET', `/api/manage/products/${_id}`);
const UNREGISTERED = { ...SELLER, gstin: '' };

describe('a seller without a GSTIN', () => {
  test('adds no tax from then on, and leaves earlier orders as they are', async () => {
    const earlier = await t.order();
    const stepped = await t.goods({ price: 3000 }, { rate: 5, stepAbove: 2500, stepRate: 18 });
    await save('seller', UNREGISTERED);
    const listed: Product[] = await t.send('GET', '/api/products?limit=10');
    expect(listed.map(({ variants }) => variants[0].taxRate)).toEqual([0, 0]);
    const order = await t.order([[stepped, 1]]);
    expect(order).toMatchObject({ total: 3000, tax: 0, grandTotal: 3000 });
    await t.move(order, 'Dispatched');
    expect(await t.documents(order)).toMatchObject([{ kind: 'receipt', tax: 0, grandTotal: 3000 }]);
    expect(await t.send('GET', `/api/orders/${earlier._id}`)).toMatchObject({ tax: 15.02 });
    expect((await t.call(t.owner, 'GET', '/api/settings')).chargesTax).toBe(false);
  });

  test.each([[SELLER], [{}]])('charges its rates again with the details %j', async (seller) => {
    await save('seller', UNREGISTERED);
    await save('seller', seller);
    expect(await t.order()).toMatchObject({ tax: 15.02 });
  });

  test('may sell at the MRP, and a GSTIN cannot then lift the price above it', async () => {
    await save('seller', UNREGISTERED);
    await t.goods({ title: 'Soap', price: 50, mrp: 50 });
    expect((await save('seller', SELLER)).msg).toMatch(/Soap would cost ₹52.50.*Prices include tax/);
    expect((await save('tax', { pricesIncludeTax: true })).status).toBe(200);
    expect((await save('seller', SELLER)).status).toBe(200);
  });

  test.each([
    [UNREGISTERED, '{"hasContact":true}', { hasContact: true, collectsTax: false }],
    [
      { legalName: '', address: '', stateCode: '33', gstin: '' },
      '{}',
      { hasContact: false, collectsTax: false },
    ],
    [{ legalName: '', address: '', stateCode: '', gstin: '' }, '{}', { collectsTax: true }],
    [SELLER, '{"hasContact":true}', { collectsTax: true }],
  ])('is recognised by the upgrade: %j', async (seller, facts, expected) => {
    await t.db
      .updateTable('store_settings')
      .set({ value: JSON.stringify(seller), facts })
      .execute();
    await taxTables().at(-1).execute(t.db);
    expect(await readPublicSettings(t.db)).toMatchObject(expected);
  });
});

describe("switching 'Prices include tax'", () => {
  const example = {
    title: 'Kettle',
    now: { price: 100.1, buyerPays: 105.11 },
    convert: { price: 105.11, buyerPays: 105.11 },
    keep: { price: 100.1, buyerPays: 100.1 },
  };

  test('is refused with an example of each choice, until one is made', async () => {
    expect(await t.send('GET', '/api/settings/tax/switch')).toMatchObject(example);
    expect(await save('tax', { pricesIncludeTax: true })).toMatchObject({
      status: 409,
      data: { reason: 'choose-prices', ...example },
    });
    expect((await reread(t.kettle)).variants).toEqual(t.kettle.variants);
    await save('tax', { pricesIncludeTax: true, existingPrices: 'keep' });
    expect((await reread(t.kettle)).variants).toMatchObject([{ price: 100.1, taxIncluded: true }]);
  });

  test('needs no choice where no price has tax', async () => {
    await t.send('PUT', `/api/products/${t.kettle._id}`, { tax: { rate: 0 } });
    expect(await t.send('GET', '/api/settings/tax/switch')).toBeNull();
    expect((await save('tax', { pricesIncludeTax: true })).status).toBe(200);
  });

  test('converts every price so that buyers pay the same, once however often it is sent, and back again', async () => {
    const variants = [2500, 2500.01, 999].map((price) => ({
      options: { Size: `${price}` },
      price,
      quantity: 1,
    }));
    const archived = await t.goods({ price: 200 }, { rate: 12 });
    await t.call(t.owner, 'DELETE', `/api/products/${archived._id}`);
    const products = [
      await t.goods(
        { variants, price: undefined, quantity: undefined },
        { rate: 5, stepAbove: 2500, stepRate: 18 },
      ),
      await t.goods({ price: 100, mrp: 118, draft: true }, { rate: 18 }),
      await t.goods({ price: 70 }, { rate: 0 }),
      archived,
    ];
    const costs = (all: Product[]) => all.flatMap((each) => each.variants.map(priceWithTax));
    const prices = (all: Product[]) => all.flatMap((each) => each.variants.map(({ price }) => price));

    for (let attempt = 0; attempt < 2; attempt++)
      await save('tax', { pricesIncludeTax: true, existingPrices: 'convert' });
    const converted = await Promise.all(products.map(reread));
    expect([costs(converted), prices(converted)]).toEqual([costs(products), costs(products)]);
    expect(converted[0].price).toBe(1048.95);
    expect(converted[0].updatedAt).not.toBe(products[0].updatedAt);
    expect(await t.send('GET', '/api/products?limit=5&minPrice=1048&maxPrice=1049')).toHaveLength(1);

    await save('tax', { pricesIncludeTax: false, existingPrices: 'convert' });
    expect(prices(await Promise.all(products.map(reread)))).toEqual(prices(products));
  });

  test('never makes a piece dearer, and says beforehand which cannot be converted exactly', async () => {
    await save('tax', { pricesIncludeTax: true, existingPrices: 'convert' });
    const product = await t.goods({ price: 2800, mrp: 2800 }, { rate: 5, stepAbove: 2500, stepRate: 18 });
    expect(await t.send('GET', '/api/settings/tax/switch')).toMatchObject({
      inexactCount: 1,
      largestDrop: 175,
    });
    await save('tax', { pricesIncludeTax: false, existingPrices: 'convert' });
    expect((await reread(product)).variants).toMatchObject([{ price: 2500, taxRate: 5 }]);
  });

  test('changes nothing if a price would pass the highest that a product may have', async () => {
    await t.goods({ title: 'Palace', price: 1e7 });
    expect((await save('tax', { pricesIncludeTax: true, existingPrices: 'convert' })).msg).toContain(
      'Palace',
    );
    expect((await reread(t.kettle)).variants).toEqual(t.kettle.variants);
  });
});
