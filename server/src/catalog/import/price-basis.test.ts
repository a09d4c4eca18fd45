import { priceWithTax } from '@haat/shared-contracts/money';
import { allProducts, exportedProducts, importingShop, importLines, textsOf } from '../../testing/importing';
import { SELLER } from '../../testing/invoicing';

const t = importingShop();
const SHOPIFY = 'Handle,Title,Vendor,Variant Price,Variant Compare At Price';
const QUESTION = expect.stringContaining("Do the file's prices include tax?");

const costs = async () => (await allProducts(t)).map(({ variants }) => priceWithTax(variants[0]));
async function save(section: string, body: object) {
  expect((await t.call(t.owner, 'PUT', `/api/settings/${section}`, body)).status).toBe(200);
}

test("Haat's own columns mean what the product form means, and the preview says what a buyer pays", async () => {
  const report = await importLines(t, ['Title,Price', 'Cap,100']);
  expect(report).toMatchObject({
    priceBasis: expect.stringContaining('before tax'),
    added: { first: [{ buyerPays: 105 }] },
  });
});

test('a header that says whether tax is included is believed, in either kind of shop', async () => {
  await importLines(t, ['Title,Price (incl. GST),GST', 'Cap,999,', 'Fan,1180,18']);
  await save('tax', { pricesIncludeTax: true, existingPrices: 'convert' });
  await importLines(t, ['Title,Price (excl. GST)', 'Hat,100']);
  expect(await costs()).toEqual([999, 1180, 105]);
});

test('a price equal to its MRP shows that all include tax, and a later price list is read alike', async () => {
  const file = ['SKU,Title,Price,MRP', 'A,Soap,50,50', 'B,Cap,999,1299'];
  expect((await importLines(t, file)).priceBasis).toContain("row 2's price equals its MRP");
  expect((await importLines(t, file)).unchanged.count).toBe(2);
  expect((await importLines(t, ['SKU,Price', 'B,999'])).unchanged.count).toBe(1);
  expect(await costs()).toEqual([50, 999]);
});

test('an untaxed price equal to its MRP shows nothing', async () => {
  await importLines(t, ['Title,Price,MRP,Tax rate', 'Book,50,50,0', 'Cap,100,,']);
  expect(await costs()).toEqual([50, 105]);
});

test('one price raised to its MRP does not cut those that are unchanged', async () => {
  await importLines(t, ['SKU,Title,Price,MRP', 'A,Soap,40,50', 'B,Cap,100,200']);
  const report = await importLines(t, ['SKU,Title,Price,MRP', 'A,Soap,50,50', 'B,Cap,100,200']);
  expect(textsOf(report.problems)).toEqual([QUESTION]);
});

test("another shop's export is asked about, with what a buyer would pay either way", async () => {
  const file = [SHOPIFY, 'kurta,Kurta,Sui,999.00,1020.00'];
  const { problems } = await importLines(t, file);
  expect(problems.first).toMatchObject([
    { option: 'pricesIncludeTax', text: expect.stringMatching(/₹999.00.*₹1,048.95/) },
  ]);

  await importLines(t, file, { pricesIncludeTax: true });
  expect(await allProducts(t)).toMatchObject([{ variants: [{ price: 951.43, mrp: 1020 }] }]);
  expect((await importLines(t, file)).unchanged.count).toBe(1);
});

test.each([
  ['prices with paise', [SHOPIFY, 'cap,Cap,Sui,19.99,'], 19.99],
  ['weights in pounds', ['Type,Name,Regular price,Weight (lbs)', 'simple,Cap,20,1'], 20],
])('an export with %s holds no Indian retail prices, and is not asked about', async (_, file, price) => {
  await importLines(t, file);
  expect(await allProducts(t)).toMatchObject([{ price }]);
});

test.each([
  ['tax', { pricesIncludeTax: true }],
  ['seller', { ...SELLER, gstin: '' }],
])('nothing is asked where the %s settings add nothing to a price', async (section, settings) => {
  await save(section, settings);
  await importLines(t, [SHOPIFY, 'kurta,Kurta,Sui,999.00,']);
  expect(await costs()).toEqual([999]);
});

test('an export from before the prices were converted changes nothing', async () => {
  await importLines(t, ['Title,Price', 'Cap,100']);
  const file = await exportedProducts(t);
  await save('tax', { pricesIncludeTax: true, existingPrices: 'convert' });
  expect((await importLines(t, [file])).unchanged.count).toBe(1);
});
