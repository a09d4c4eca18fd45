import type { ImportProgress, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { allProducts, importingShop, importLines } from '../../testing/importing';
import { editProduct, line, placeOrder } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';

const t = importingShop();
const SIZES = 'SKU,Title,Price,Stock,Option 1 name,Option 1 value';
const KURTA = [SIZES, 'K-M,Kurta,500,4,Size,M', 'K-L,Kurta,550,6,Size,L'];

function problemsOf({ problems }: ImportReport) {
  return problems.first.map(({ row, column, text }) => `${row} ${column}: ${text}`);
}

function countsOf({ added, changed, unchanged, skipped, problems }: ImportReport) {
  expect(problems.first).toEqual([]);
  return [added, changed, unchanged, skipped].map(({ count }) => count);
}

async function variantsOfFirst() {
  return (await allProducts(t))[0].variants.map(({ sku, options, price, quantity }) => [
    sku,
    options.Size,
    price,
    quantity,
  ]);
}

/** Does something in the shop between each plan and its saving. */
function overtakenBy(work: () => Promise<unknown>) {
  return { onProgress: ({ step }: ImportProgress) => step === 'saving' && work() };
}

describe('new products', () => {
  it('get what the form requires, are found by search, and are audited once', async () => {
    const report = await importLines(t, [
      'Title,Price,Pictures',
      'Jute Bag,250,',
      `Clay Pot,90,/media/${'0'.repeat(32)}.webp`,
    ]);

    const [bag, pot] = await allProducts(t);
    expect(bag).toMatchObject({
      brand: 'Unbranded',
      description: 'Jute Bag',
      quantity: 0,
      subCategoryObj: { name: 'General' },
    });
    expect(pot.imageUrl).toBe(bag.imageUrl);
    expect((await t.app.inject(bag.imageUrl)).statusCode).toBe(200);
    expect(report.notes.first.map(({ text }) => text).join()).toMatch(
      /No stock.*placeholder.*has no picture/,
    );
    expect((await t.call(null, 'GET', '/api/products?q=jute&limit=5')).data).toMatchObject([
      { _id: bag._id },
    ]);
    const { title, description, brand, imageUrl } = bag;
    expect((await editProduct(t, bag, { title, description, brand, imageUrl, price: 260 })).status).toBe(200);
    const entries = await t.db
      .selectFrom('audit_log')
      .selectAll()
      .where('action', '=', 'product.import')
      .execute();
    expect(entries).toMatchObject([
      { actor_id: t.owner._id, summary: expect.stringContaining('2 products added') },
    ]);
  });

  it('share a category however it is typed, and cannot make one where a page is', async () => {
    const header = 'Title,Price,Category,Sub-category';
    const report = await importLines(t, [
      header,
      'Top,5,Toys,Wooden',
      'Cart,5,TOYS,wooden',
      'Cap,5,fashion,SHELF',
    ]);
    expect(report.newCategories.first).toEqual(['Toys', 'Toys > Wooden']);

    expect(problemsOf(await importLines(t, [header, 'Key,5,Admin,Keys', 'Pin,5,Toys,***']))).toEqual([
      expect.stringMatching(/^2 Category: .*a page of the shop/),
      expect.stringMatching(/^3 Sub-category: .*a letter or a digit/),
    ]);
  });

  it('are all refused when one price with its tax is above the MRP', async () => {
    const before = await everythingStored(t);
    const report = await importLines(t, [
      'Title,Price,MRP,Tax rate,Category',
      'Bag,100,105,,Gifts',
      'Pot,100,117,18,Gifts',
    ]);
    expect(problemsOf(report)).toEqual([
      '3 Price: The price with tax, ₹118.00, is above the MRP of ₹117.00',
      expect.stringContaining('include tax?'),
    ]);
    expect(await everythingStored(t)).toEqual(before);
  });

  it('are one product with one spelling of each option, however its rows are typed', async () => {
    const header = 'Title,Brand,Price,Option 1 name,Option 1 value,Option 2 name,Option 2 value';
    const file = [header, 'Silk Kurta,Sui,5,Colour,Red,Size,S', 'silk  kurta,,5,Size,M,Colour,RED'];
    expect(countsOf(await importLines(t, file))).toEqual([1, 0, 0, 0]);
    await importLines(t, [header, 'Silk Kurta,Sui,5,Colour,red,Size,L']);
    const options = (colour: string) => [
      { name: 'Colour', values: [colour] },
      { name: 'Size', values: ['S', 'M', 'L'] },
    ];
    expect(await allProducts(t)).toMatchObject([{ brand: 'Sui', options: options('Red') }]);
    expect(countsOf(await importLines(t, file))).toEqual([0, 0, 1, 0]);

    await importLines(t, [
      header,
      ...['S', 'M', 'L'].map((size) => `Silk Kurta,Sui,5,Colour,RED,Size,${size}`),
    ]);
    expect(await allProducts(t)).toMatchObject([{ options: options('Red') }]);
  });

  it("take another shop's list price as the MRP only where it is above the price with tax", async () => {
    const header = 'Handle,Title,Vendor,Variant Price,Variant Compare At Price';
    await importLines(t, [header, 'a,Bag,Sui,100,105', 'b,Pot,Sui,100,106'], { pricesIncludeTax: false });
    expect((await allProducts(t)).map(({ variants }) => variants[0]?.mrp)).toEqual([null, 106]);
  });
});

describe('importing again', () => {
  it('changes only the columns that the file has, found by SKU, handle, or title and brand', async () => {
    const first = [
      'SKU,Handle,Title,Brand,Price,MRP,Pictures',
      'A,,Bag,Sui,10,50,https://x.example/1 | https://x.example/2',
      ',pot,Pot,Sui,20,,',
      ',,Cap,Sui,30,,',
      ',,Cap,Other,40,,',
    ];
    await importLines(t, first);
    const before = await everythingStored(t);
    expect(countsOf(await importLines(t, first))).toEqual([0, 0, 4, 0]);
    expect(await everythingStored(t)).toEqual(before);

    const report = await importLines(
      t,
      ['SKU,Handle,Title,Brand,Price', 'A,,Big Bag,,', ',pot,Clay Pot,,21', ',,CAP,sui,31'],
      { category: 'Household' },
    );
    expect(report.changed.first.map(({ detail }) => detail)).toEqual([
      'Title: "Bag" → "Big Bag"',
      'Title: "Pot" → "Clay Pot"; Price: ₹20.00 → ₹21.00; A buyer pays: ₹21.00 → ₹22.05',
      'Title: "Cap" → "CAP"; Price: ₹30.00 → ₹31.00; A buyer pays: ₹31.50 → ₹32.55',
    ]);
    expect(await allProducts(t)).toMatchObject([
      {
        title: 'Big Bag',
        brand: 'Sui',
        price: 10,
        variants: [{ mrp: 50 }],
        images: ['https://x.example/1', 'https://x.example/2'],
      },
      { title: 'Clay Pot', price: 21, categoryObj: { name: 'Fashion' } },
      { price: 31 },
      { price: 40 },
    ]);

    await importLines(t, ['SKU,Pictures,Price', 'A,https://x.example/2 | https://x.example/3,10']);
    expect((await allProducts(t))[0].images).toEqual(['https://x.example/2', 'https://x.example/3']);
  });

  it('keeps products of one title apart by their SKUs, and does not guess between them', async () => {
    await importLines(t, ['SKU,Title,Price', 'A,Bag,10', 'B,Bag,20']);
    const third = await importLines(t, ['SKU,Title,Price', 'C,Bag,30']);
    expect(countsOf(third)).toEqual([1, 0, 0, 0]);
    expect(third.notes.first[0]?.text).toMatch(/already has the title of 1 new product/);
    expect(problemsOf(await importLines(t, ['Title,Price', 'Bag,40']))).toEqual([
      expect.stringMatching(/^2 Title: Several products/),
    ]);
  });

  it('knows a SKU that has lost its zeros or changed its case, and a handle in another case', async () => {
    const header = 'SKU,Handle,Title,Price';
    await importLines(t, [header, '00417,,Saree,10', '00418,,Saree,10', 'kt-1,,Kettle,10', ',pot,Pot,10']);
    const report = await importLines(t, [
      header,
      '418,,Saree,12',
      '417,,Saree,11',
      'KT-1,,Kettle,13',
      ',POT,Pot,14',
      '0417,,Cap,15',
    ]);
    expect(countsOf(report)).toEqual([1, 4, 0, 0]);
    expect((await allProducts(t)).map(({ variants, price }) => [variants[0]?.sku, price])).toEqual([
      ['00417', 11],
      ['00418', 12],
      ['KT-1', 13],
      [null, 14],
      ['0417', 15],
    ]);
  });

  it('adds a size to the product whose other sizes the file names by SKU alone', async () => {
    await importLines(t, KURTA);
    const report = await importLines(t, [SIZES, 'K-M,,510,,,', 'K-S,Kurta,450,2,Size,S']);
    expect(countsOf(report)).toEqual([0, 1, 0, 0]);
    expect(await variantsOfFirst()).toEqual([
      ['K-M', 'M', 510, 4],
      ['K-L', 'L', 550, 6],
      ['K-S', 'S', 450, 2],
    ]);
  });

  it('does not bring back a size that was removed after the export', async () => {
    await importLines(t, KURTA);
    const [kurta] = await allProducts(t);
    const { body } = await t.app.inject({
      url: '/api/exports/products',
      headers: { 'x-auth-token': t.owner.token },
    });
    await editProduct(t, kurta, { variants: [{ options: { Size: 'M' } }] });
    const report = await importLines(t, [body]);
    expect(report.skipped.first).toMatchObject([{ row: 3, text: expect.stringContaining('no longer has') }]);
    expect(await variantsOfFirst()).toEqual([['K-M', 'M', 500, 4]]);
  });

  it("ignores another shop's ids, and still never duplicates", async () => {
    const file = [
      'Title,Price,Product ID',
      `Twin,10,${'a'.repeat(24)}`,
      `Twin,20,${'b'.repeat(24)}`,
      `Bag,5,${'c'.repeat(24)}`,
    ];
    expect(countsOf(await importLines(t, file))).toEqual([3, 0, 0, 0]);
    expect(countsOf(await importLines(t, file))).toEqual([0, 0, 3, 0]);
    expect((await allProducts(t))[0]._id).not.toBe('a'.repeat(24));
  });

  it('adds a size, keeps those that the file leaves out, and takes a price list of SKUs', async () => {
    await importLines(t, KURTA);
    expect(countsOf(await importLines(t, [SIZES, 'K-S,Kurta,450,2,size,S']))).toEqual([0, 1, 0, 0]);
    expect(countsOf(await importLines(t, ['SKU,Price', 'K-L,400', 'K-M,510']))).toEqual([0, 1, 0, 0]);
    expect(await variantsOfFirst()).toEqual([
      ['K-M', 'M', 510, 4],
      ['K-L', 'L', 400, 6],
      ['K-S', 'S', 450, 2],
    ]);
    expect(await allProducts(t)).toMatchObject([{ price: 400, quantity: 12 }]);
  });

  it('refuses rows that would leave a product unsound', async () => {
    await importLines(t, [...KURTA, 'BAG,Bag,90,1,,']);
    const refusals: [string[], RegExp][] = [
      [['Title,Price', 'Kurta,600'], /^2 .*differ by Size/],
      [[SIZES, 'K-R,Kurta,500,1,Colour,Red'], /^2 .*differ by Size/],
      [[SIZES, 'K-M,Kurta,500,1,Size,L'], /^2 .*already has the variant L/],
      [[SIZES, ',Bag,90,1,Size,M'], /^2 .*no options in the shop/],
      [[SIZES, 'K-M,Kurta,500,1,Size,M', 'BAG,Kurta,500,1,Size,S'], /^3 SKU: Another product/],
      [['SKU,Title,Price', 'K-M,Kurta M,500', 'K-L,Kurta L,550'], /^3 Title: This differs from row 2/],
      [['SKU,Price', 'K-XL,600'], /^2 Title: No product in the shop matches/],
      [['SKU,Title,Price,Brand', 'NEW,Cap,,Sui'], /^2 Price: .*needs a price/],
    ];
    for (const [file, cause] of refusals) {
      expect(problemsOf(await importLines(t, file))).toEqual([expect.stringMatching(cause)]);
    }
  });

  it('lets two variants swap their SKUs', async () => {
    await importLines(t, KURTA);
    const [medium, large] = (await allProducts(t))[0].variants;
    await importLines(t, ['Variant ID,SKU,Price', `${medium?._id},K-L,500`, `${large?._id},K-M,550`]);
    expect(await variantsOfFirst()).toEqual([
      ['K-L', 'M', 500, 4],
      ['K-M', 'L', 550, 6],
    ]);
  });

  it('skips an archived product, and says so', async () => {
    await importLines(t, KURTA);
    await t.call(t.owner, 'DELETE', `/api/products/${(await allProducts(t))[0]._id}`);
    const report = await importLines(t, [SIZES, 'K-M,Kurta,1,1,Size,M']);
    expect(report.skipped.first).toMatchObject([
      { row: 2, text: expect.stringContaining('Kurta is archived') },
    ]);
    expect(await allProducts(t)).toMatchObject([{ archived: true, price: 500 }]);
  });
});

describe('beside other work', () => {
  it('leaves nothing when its transaction fails at the very end', async () => {
    const before = await everythingStored(t);
    const onSaved = () => Promise.reject(new Error('The disk is full'));
    await expect(importLines(t, KURTA, { category: 'Gifts' }, { onSaved })).rejects.toThrow(
      'The disk is full',
    );
    expect(await everythingStored(t)).toEqual(before);
  });

  it('adds each product once when a large file is imported twice at once, and reprices them all', async () => {
    const file = ['Title,Price', ...Array.from({ length: 2_100 }, (_, number) => `Bag ${number},10`)];
    const reports = await Promise.all([1, 2].map(() => importLines(t, file, { category: 'Gifts' })));
    expect(reports.map(({ added }) => added.count).sort()).toEqual([0, 2_100]);
    expect(await t.db.selectFrom('products').select('id').execute()).toHaveLength(2_100);

    await importLines(
      t,
      file.map((text) => text.replace(',10', ',11')),
    );
    expect(await t.db.selectFrom('products').select('price_paise').distinct().execute()).toEqual([
      { price_paise: 1100 },
    ]);
    expect(await t.db.selectFrom('variants').select('price_paise').distinct().execute()).toEqual([
      { price_paise: 1100 },
    ]);
  });

  it('overwrites stock from what it is after a sale that came between', async () => {
    const kettle = await t.makeProduct({ quantity: 10 });
    const buyer = await t.makePerson();
    const sale = overtakenBy(() => placeOrder(t, buyer, [line(kettle, 3)]));
    await importLines(t, ['Title,Stock', 'Kettle,20'], { overwriteStock: true }, sale);
    expect(await allProducts(t)).toMatchObject([{ quantity: 20, sold: 3 }]);
  });

  it('plans again after an edit that came between, however often', async () => {
    const kettle = await t.makeProduct({ price: 100 });
    let price = 100;
    const edits = overtakenBy(() => editProduct(t, kettle, { price: (price += 100) }));
    const report = await importLines(t, ['Title,MRP,Brand', 'Kettle,350,Testware'], {}, edits);
    expect(problemsOf(report)).toEqual(['2 Price: The price with tax, ₹420.00, is above the MRP of ₹350.00']);

    await importLines(t, ['Title,MRP,Brand', 'Kettle,900,Testware'], {}, edits);
    expect(await allProducts(t)).toMatchObject([{ price: 700, variants: [{ mrp: 900 }] }]);
  });
});
