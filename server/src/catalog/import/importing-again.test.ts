import sharp from 'sharp';
import { storePicture } from '../../core/media/pictures';
import { allProducts, exportedProducts, importingShop, importLines, textsOf } from '../../testing/importing';
import { editProduct } from '../../testing/shopping';

const t = importingShop();
const first = async () => (await allProducts(t))[0];
const TAX = { hsn: '8516', rate: 18, stepAbove: null, stepRate: null };

async function send(method: 'PUT' | 'DELETE', url: string, body?: object) {
  expect((await t.call(t.owner, method, url, body)).status).toBe(200);
}

async function uploadedPhoto() {
  const photo = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
  return storePicture(t.runtime.files, await photo.webp().toBuffer());
}

describe('a cell', () => {
  const HEADER = 'SKU,Title,Price,MRP,HSN,Tax rate,Origin';
  beforeEach(() => importLines(t, [HEADER, 'A,Kettle,100,200,8516,18,India']));

  it.each(['A,Kettle,,,,,', 'A,Kettle,100,-,,,', 'A,Kettle,100,0,,,'])(
    'that is blank changes nothing: %s',
    async (row) => {
      expect(await importLines(t, [HEADER, row])).toMatchObject({
        changed: { count: 0 },
        problems: { count: 0 },
      });
    },
  );

  it('that says [clear] empties its field, and the preview says so', async () => {
    const { changed } = await importLines(t, [HEADER, 'A,,,[clear],CLEAR,(Clear),[clear]']);
    expect(changed.first[0]?.changes).toEqual(
      expect.arrayContaining(['MRP: ₹200.00 → cleared', 'HSN: "8516" → cleared', 'Tax rate: 18% → cleared']),
    );
    expect(await first()).toMatchObject({
      variants: [{ mrp: null }],
      tax: { hsn: '', rate: null },
      details: { origin: '' },
    });
  });

  it('cannot clear what a product must have', async () => {
    const { problems } = await importLines(t, [HEADER, 'A,[clear],,,,,']);
    expect(textsOf(problems)).toEqual([expect.stringMatching(/^2 Title: \[clear\] empties only/)]);
  });

  it("of another shop's that gives no higher price leaves the MRP", async () => {
    await importLines(t, ['Type,SKU,Regular price', 'simple,A,100']);
    expect(await first()).toMatchObject({ variants: [{ mrp: 200 }] });
  });
});

describe('an older file', () => {
  it.each(['', 'https://a.example/1.png'])('leaves the photos added since (pictures: "%s")', async (link) => {
    await importLines(t, ['Title,Price,Pictures', `Kettle,100,${link}`]);
    const file = await exportedProducts(t);
    const images = [link, await uploadedPhoto(), 'https://a.example/2.png'].filter(Boolean);
    await editProduct(t, await first(), { images });
    await importLines(t, [file]);
    expect((await first()).images).toEqual(images);
  });

  it('removes an uploaded photo only when it says to clear', async () => {
    const imageUrl = await uploadedPhoto();
    await t.makeProduct({ imageUrl });
    await importLines(t, ['Title,Pictures', 'Kettle,https://a.example/1.png']);
    expect((await first()).images).toEqual([imageUrl, 'https://a.example/1.png']);
    await importLines(t, ['Title,Pictures', 'Kettle,[clear] https://a.example/1.png']);
    expect((await first()).images).toEqual(['https://a.example/1.png']);
    await importLines(t, ['Title,Pictures', 'Kettle,[clear]']);
    expect((await first()).images).toEqual([expect.stringMatching(/^\/media\//)]);
  });

  it('finds a category and a sub-category that have been renamed', async () => {
    await importLines(t, ['Title,Price,Category,Sub-category', 'Kettle,100,Home,Kitchen']);
    const { categoryObj, subCategoryObj } = await first();
    const file = await exportedProducts(t);
    await send('PUT', `/api/sub-categories/${subCategoryObj._id}`, { name: 'Appliances', tax: TAX });
    await send('PUT', `/api/categories/${categoryObj._id}`, { name: 'Living' });

    const report = await importLines(t, [file]);
    expect(report).toMatchObject({ unchanged: { count: 1 }, newCategories: { count: 0 } });
    expect(textsOf(report.notes).join()).toContain('Kitchen has been renamed Appliances');
  });

  it('does not make a removed sub-category anew', async () => {
    await importLines(t, ['Title,Price,Sub-category', 'Kettle,100,Kitchen']);
    const [file, { subCategoryObj }] = [await exportedProducts(t), await first()];
    await importLines(t, ['Title,Sub-category', 'Kettle,Appliances']);
    await send('DELETE', `/api/sub-categories/${subCategoryObj._id}`);
    expect(await importLines(t, [file])).toMatchObject({
      unchanged: { count: 1 },
      newCategories: { count: 0 },
    });
  });

  it('does not put back the defaults that stood in for blanks', async () => {
    await importLines(t, ['SKU,Title,Price', 'A,Kettle,100']);
    const file = await exportedProducts(t);
    await importLines(t, ['SKU,Brand,Sub-category,Description', 'A,Chulha,Kitchen,Boils fast']);
    expect((await importLines(t, [file])).unchanged.count).toBe(1);
  });

  it.each([
    ['by its options', ['Title,Price,Stock,Size', 'Kurta,500,4,M', 'Kurta,500,6,L']],
    ['by its SKU', ['SKU,Price', 'K-M,500', 'K-L,500']],
    ['alone', ['SKU,Title,Price,Stock,Size', 'K-L,Kurta,500,6,L']],
  ])('does not bring back a removed size that it names %s', async (_, file) => {
    await importLines(t, ['SKU,Title,Price,Stock,Size', 'K-M,Kurta,500,4,M', 'K-L,Kurta,500,6,L']);
    await editProduct(t, await first(), { variants: [{ options: { Size: 'M' } }] });
    const report = await importLines(t, file);
    expect(textsOf(report.skipped)).toEqual([expect.stringContaining('Kurta no longer has the variant')]);
    expect(await allProducts(t)).toMatchObject([{ variants: [{ sku: 'K-M' }] }]);
  });
});

it('keeps the HSN and rate of a product that it moves to a new sub-category', async () => {
  await importLines(t, ['Title,Price,Sub-category', 'Kettle,100,Kitchen']);
  await send('PUT', `/api/sub-categories/${(await first()).subCategoryObj._id}`, { tax: TAX });
  await importLines(t, ['Title,Sub-category', 'Kettle,Appliances']);
  expect(await first()).toMatchObject({ subCategoryObj: { name: 'Appliances' }, tax: TAX });
});

it('fills in a blank brand, and finds the product by a blank one afterwards', async () => {
  const file = (brand: string) => ['Title,Brand,Price', `Kettle,${brand},100`];
  for (const brand of ['', 'Chulha', '']) await importLines(t, file(brand));
  expect(await allProducts(t)).toMatchObject([{ brand: 'Chulha' }]);
  expect((await importLines(t, file('Other'))).added.count).toBe(1);
});

it('takes the same title and colour under a new SKU for another product', async () => {
  for (const sku of ['A', 'B', 'A']) await importLines(t, ['SKU,Title,Price,Colour', `${sku},Top,100,Red`]);
  expect(await allProducts(t)).toMatchObject([{ variants: [{ sku: 'A' }] }, { variants: [{ sku: 'B' }] }]);
});

it('spells brands and options as the shop does, or else as the file first does', async () => {
  const header = 'Title,Brand,Price,Option 1 name,Option 1 value';
  await importLines(t, [header, 'Top,Loom,100,Colour,Red', 'Cap,LOOM,100,colour,RED']);
  await importLines(t, [header, 'Hat,loom,100,COLOUR,red']);
  const spelled = { brand: 'Loom', options: [{ name: 'Colour', values: ['Red'] }] };
  expect(await allProducts(t)).toMatchObject([spelled, spelled, spelled]);
});

describe('the preview', () => {
  it('names a product that is overwritten, however far down its row is, and the columns not read', async () => {
    const rows = (price: number) => Array.from({ length: 250 }, (_, at) => `S${at},Cap ${at},${price},`);
    await importLines(t, ['SKU,Title,Price,Godown', ...rows(10), '00417,Steel Kettle,1299,']);
    const report = await importLines(
      t,
      ['SKU,Title,Price,Godown', ...rows(11), '00417,Plastic Mug,120,B'],
      {},
      { dryRun: true },
    );

    expect(report.changed.first[0]).toMatchObject({
      row: 252,
      title: 'Steel Kettle',
      changes: [
        'Title: "Steel Kettle" → "Plastic Mug"',
        'Price: ₹1,299.00 → ₹120.00',
        'A buyer pays: ₹1,363.95 → ₹126.00',
      ],
    });
    expect(report.changedFields).toContainEqual({ field: 'Price', count: 251 });
    expect(report.unreadColumns).toEqual(['Godown']);
  });

  it('names no flag of the command', async () => {
    await importLines(t, ['SKU,Title,Price,Stock', 'A,Cap,5,1']);
    const report = await importLines(
      t,
      ['SKU,Title,Price,Stock,Category', 'A,Cap,5,2,', 'B,Hat,5,,', 'C,Pin,5,,Toys'],
      { category: undefined },
    );
    const said = [...report.problems.first, ...report.notes.first];
    expect(said.flatMap(({ option }) => option ?? []).sort()).toEqual([
      'category',
      'overwriteStock',
      'stock',
    ]);
    expect(said.map(({ text }) => text).join()).not.toContain('--');
  });
});

describe('a new SKU whose title and options a product has under another SKU', () => {
  const HEADER = 'SKU,Title,Colour,Price';

  it('is a separate product, and no variant of a namesake', async () => {
    await importLines(t, [HEADER, 'K1,Saree,Red,100', 'K2,Saree,Red,200', 'K3,Saree,Blue,300']);
    await importLines(t, [HEADER, 'K4,Saree,Red,400']);
    expect((await allProducts(t)).map(({ variants }) => variants.length)).toEqual([1, 1, 1, 1]);
  });
});
