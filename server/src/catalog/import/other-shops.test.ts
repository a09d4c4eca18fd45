import { allProducts, importingShop, importLines, textsOf } from '../../testing/importing';

const t = importingShop();
const OPTIONS = { stock: 10, pricesIncludeTax: false };
const SHOPIFY =
  'Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Taxable';

async function goods() {
  return (await allProducts(t)).map(({ title, variants }) => [
    title,
    ...variants.map(({ sku, quantity }) => `${sku} ${quantity}`),
  ]);
}

test('what Shopify allows costs a note, and the file imports again unchanged', async () => {
  const file = [
    SHOPIFY,
    'cap,Cap,Size,S,C-1,shopify,-2,100.00,true',
    "cap,,,M,C-1,shopify,'-2,100.00,true",
    'cap,,,L,C-3,shopify,5,0.00,true',
    'leaflet,Leaflet,Title,Default Title,,,1,,true',
    'rice,Rice,Title,Rice,C-1,,1,80.00,false',
  ];
  const report = await importLines(t, file, OPTIONS);

  expect(await goods()).toEqual([
    ['Cap', 'C-1 0', 'null 0'],
    ['Rice', 'null 10'],
  ]);
  expect(textsOf(report.skipped)).toEqual([
    '4 null: "Cap (L)" has a price of 0',
    '5 null: "Leaflet" has no price',
  ]);
  expect(textsOf(report.notes)).toEqual(
    expect.arrayContaining(
      [
        /^2 .*-2, so it is imported as 0/,
        /^3 .*imported as 0/,
        /^3 .*repeats row 2/,
        /^6 .*"Rice" is not taxed/,
        /^6 .*did not track/,
      ].map((pattern) => expect.stringMatching(pattern)),
    ),
  );
  expect((await importLines(t, file, OPTIONS)).unchanged.count).toBe(2);
});

test('a Shopify product is found by its handle, though another has its SKU', async () => {
  const [cap, hat] = ['cap', 'hat'].map((name) => `${name},${name},,,SAME,shopify,1,100,true`) as [
    string,
    string,
  ];
  await importLines(t, [SHOPIFY, cap, hat], OPTIONS);
  expect((await importLines(t, [SHOPIFY, hat, cap], OPTIONS)).unchanged.count).toBe(2);
});

test('what WooCommerce allows costs a note too', async () => {
  const file = [
    'ID,Type,SKU,Name,Stock,Regular price,Tax status',
    "1,simple,A,Cap,'-2,100,taxable",
    '2,simple,A,Hat,,100,none',
    '3,simple,B,Pin,4,,taxable',
    '4,simple,,Mug,1,100,taxable',
    '5,simple,,Mug,2,100,taxable',
  ];
  const report = await importLines(t, file, OPTIONS);
  expect(await goods()).toEqual([
    ['Cap', 'A 0'],
    ['Hat', 'null 10'],
    ['Mug', 'null 1'],
    ['Mug', 'null 2'],
  ]);
  expect(textsOf(report.skipped)).toEqual(['4 null: "Pin" has no price']);
  expect(textsOf(report.notes).join()).toContain('"Hat" is not taxed');
  expect((await importLines(t, file, OPTIONS)).unchanged.count).toBe(4);
});
