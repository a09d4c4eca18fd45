import { problemsOf, readLines, variantsOf } from '../../../testing/sheets';
import { readSheet } from './read-sheet';

test.each([
  ['Price (incl. GST)', true],
  ['PriceInclGST', true],
  ['selling_price_including_tax', true],
  ['Rate [GST included]', true],
  ['Price (₹, incl. 18% GST)', true],
  ['Price incl. of all taxes', true],
  ['Price (GST Inc.)', true],
  ['Price (inclusive)', true],
  ['Price (incl)', true],
  ['Price (incl. shipping)', undefined],
  ['Price (excl. GST)', false],
  ['Price + GST', false],
  ['Rate (GST extra)', false],
  ['Price (not including tax)', false],
  ['Price (per piece)', undefined],
  ['ProductPriceINR', undefined],
  ['Price in ₹', undefined],
])('reads the price under %s', async (header, taxIncluded) => {
  const sheet = await readLines(`Title\t${header}`, 'Cap\t105');
  expect(variantsOf(sheet)).toEqual([{ row: 2, pricePaise: 10500, taxIncluded }]);
});

test('knows headers whatever their joins, prefixes and brackets', async () => {
  const sheet = await readLines(
    'ProductID,ProductName,ProductBrand,PrimaryColor,Stock (boxes),MRP (incl. of all taxes),Tax (%),NumImages',
    '101,Cap,Loom,Red,4,99,12,5',
  );
  expect(sheet).toMatchObject({
    unreadColumns: ['NumImages'],
    products: [
      {
        title: 'Cap',
        brand: 'Loom',
        tax: { rate: 12 },
        variants: [{ sku: '101', options: { Color: 'Red' }, stock: 4, mrpPaise: 9900 }],
      },
    ],
  });
});

test.each(['Price (cost)', 'Price (USD)', 'Rate (%)', 'Cost Price'])(
  'does not sell at the %s',
  async (header) => {
    expect((await readLines(`SKU,Title,${header}`, 'A,Cap,5')).unreadColumns).toEqual([header]);
  },
);

describe('two columns for one field', () => {
  test('are a question, which a match answers', async () => {
    const file = Buffer.from('Title,Price,Selling Price\nCap,60,100');
    const asked = await readSheet(file);
    expect(problemsOf(asked)).toEqual(['1 null: Which column holds the Price: "Price" or "Selling Price"?']);
    expect(asked.candidates).toEqual({ price: ['Price', 'Selling Price'] });

    const answered = await readSheet(file, { map: { price: 'Selling Price' } });
    expect(answered).toMatchObject({
      unreadColumns: ['Price'],
      products: [{ variants: [{ pricePaise: 10000 }] }],
    });
  });

  test('are no question if one is empty, or both say the same', async () => {
    const sheet = await readLines('Title,Price,Selling Price,Stock,Qty', 'Cap,,100,4,4');
    expect(variantsOf(sheet)).toEqual([{ row: 2, pricePaise: 10000, stock: 4 }]);
  });

  test('are all read in numbered order if they hold pictures', async () => {
    const { products } = await readLines(
      'Title,Image URL 3,Image 2,Image 1',
      'Cap,https://a.example/3,,https://a.example/1',
      'Hat,,https://a.example/2,',
    );
    expect(products.map(({ images }) => images)).toEqual([
      ['https://a.example/1', 'https://a.example/3'],
      ['https://a.example/2'],
    ]);
  });
});
