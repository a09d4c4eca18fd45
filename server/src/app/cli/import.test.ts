import path from 'node:path';
import { allProducts, importingShop, runImport } from '../../testing/importing';
import { runHaat } from '../../testing/run-haat';
import { line, placeOrder } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { newTestDatabase } from '../../testing/test-database';

const t = importingShop();
const sample = (name: string) => path.join(__dirname, '../../catalog/import/samples', name);
const exported = async () => (await runHaat(t.env, 'export', 'products')).out;

it.each(['clean.csv', 'excel_india.csv', 'semicolons.csv', 'unicode_text.txt'])(
  'imports %s',
  async (name) => {
    const { code, out, err } = await runHaat(t.env, 'import', sample(name));

    expect(code).toBe(0);
    expect(out).toContain('Imported: 4 products added, 0 changed, 0 unchanged, 0 skipped.');
    expect(err).toMatch(/Reading the file[^]*Saving/);
    const products = await allProducts(t);
    expect(
      products.map(({ title, price, quantity, variants }) => [variants[0]?.sku, title, price, quantity]),
    ).toEqual([
      ['00417', 'बनारसी साड़ी', 123456.78, 3],
      ['KT-15', 'Steel Kettle 1.5 L', 1299, 40],
      ['TV-32', '32" Smart TV', 11990, 7],
      ['BT-01', 'Crème Buttons', 4.2, 1200],
    ]);
    expect((await runHaat(t.env, 'import', sample('clean.csv'))).out).toContain('0 changed, 4 unchanged');
  },
);

it('names every mistake by row and column, and imports nothing', async () => {
  const before = await everythingStored(t);
  const { code, err } = await runHaat(t.env, 'import', sample('mistakes.csv'));

  expect(code).toBe(1);
  expect(err.split('\n').filter((text) => text.startsWith('Row'))).toEqual([
    expect.stringMatching(/^Row 3, column Price: .*on request/),
    expect.stringMatching(/^Row 4, column Price: .*above the MRP/),
    expect.stringMatching(/^Row 5, column SKU: .*row 2/),
    expect.stringMatching(/^Row 6, column SKU: .*rounded/),
    expect.stringMatching(/^Row 7, column Stock: /),
  ]);
  expect(await everythingStored(t)).toEqual(before);
});

it('previews with --dry-run, and then reads mapped headers with the defaults', async () => {
  const file = 'Thing,Asking,Aisle\nJute Bag,250,Bags';
  const flags = [
    '--map',
    'title=Thing',
    '--map',
    'Price=Asking',
    '--map',
    'sub-category=Aisle',
    '--category',
    'Gifts',
    '--stock',
    '6',
  ];
  const before = await everythingStored(t);

  const { out } = await runImport(t, file, ...flags, '--dry-run');
  expect(out).toContain('Row 2: Jute Bag (Gifts > Bags, ₹250.00, 6 in stock)');
  expect(await everythingStored(t)).toEqual(before);

  await runImport(t, file, ...flags);
  expect(await allProducts(t)).toMatchObject([
    { title: 'Jute Bag', quantity: 6, categoryObj: { name: 'Gifts' } },
  ]);
});

it('says what is wrong with its arguments', async () => {
  const refusals: [string[], RegExp][] = [
    [['--stock', '1.5'], /Stock must be a whole number/],
    [['--map', 'price'], /FIELD=HEADER/],
    [['--map', 'colour=Shade'], /no field colour/],
    [['--map', 'price=Rate'], /no column "Rate"/],
    [[], /Row 2, column Category: No category is given for 1 new product/],
  ];
  for (const [flags, cause] of refusals) {
    expect(await runImport(t, 'Title,Price\nBag,5', ...flags)).toMatchObject({
      code: 1,
      err: expect.stringMatching(cause),
    });
  }
  expect((await runHaat(t.env, 'import', sample('none.csv'))).err).toMatch(/cannot read .*none.csv/);
});

it("asks whether another shop's prices include tax, and takes the answer from a flag", async () => {
  const file = 'Handle,Title,Vendor,Variant Price\nkurta,Kurta,Sui,999.00';
  const run = (...flags: string[]) => runImport(t, file, '--category', 'Fashion', '--dry-run', ...flags);

  expect(await run()).toMatchObject({
    code: 1,
    err: expect.stringMatching(/include tax\?.*--prices-include-tax/),
  });
  expect((await run('--prices-include-tax')).out).toContain('A buyer pays ₹999.00');
  expect((await run('--prices-exclude-tax')).out).toContain('A buyer pays ₹1,048.95');
  expect((await run('--prices-include-tax', '--prices-exclude-tax')).code).not.toBe(0);
});

it('founds a new shop', async () => {
  const database = await newTestDatabase();
  const env = { HAAT_DATA_DIR: path.join(t.env.HAAT_DATA_DIR, 'new'), DATABASE_URL: database.url };
  try {
    expect((await runHaat(env, 'import', sample('clean.csv'))).out).toContain('4 products added');
    expect((await runHaat(env, 'check')).code).toBe(0);
  } finally {
    await database.drop();
  }
});

it('takes its own export back without changing a thing, whatever the titles are', async () => {
  for (const title of ['</script><b>x</b>', '=1+1', '+2 Reading Glasses', '007', 'Twin', 'Twin']) {
    await t.makeProduct({ title, description: 'One,\r\n"two"\n\n  three' });
  }
  await runImport(
    t,
    'Title,Price,MRP,Option 1 name,Option 1 value,Status,Tax rate,HSN,Country of origin\nKurta,500,900,Size,M,Draft,12,6109,India\nKurta,550,,Size,L,,,,',
    '--category',
    'Fashion',
  );
  const file = await exported();
  const before = await everythingStored(t);

  expect((await runImport(t, file)).out).toContain('0 products added, 0 changed, 7 unchanged');
  expect(await everythingStored(t)).toEqual(before);
});

it('keeps the sales since an export, unless told to overwrite stock', async () => {
  const kettle = await t.makeProduct({ price: 799, quantity: 10 });
  const file = (await exported()).replace(',799,', ',849,');
  await placeOrder(t, await t.makePerson(), [line(kettle, 3)]);

  expect((await runImport(t, file)).out).toMatch(
    /Kettle \(Price: ₹799.00 → ₹849.00[^]*keeps its own stock for 1 item.*--overwrite-stock/,
  );
  expect(await allProducts(t)).toMatchObject([{ price: 849, quantity: 7, sold: 3 }]);

  await runImport(t, file, '--overwrite-stock');
  expect(await allProducts(t)).toMatchObject([{ price: 849, quantity: 10, sold: 3 }]);
  const last = await t.db.selectFrom('stock_ledger').selectAll().orderBy('seq', 'desc').executeTakeFirst();
  expect(last).toMatchObject({ change: 3, reason: 'import' });
});
