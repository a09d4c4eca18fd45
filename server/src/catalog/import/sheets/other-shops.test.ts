import { problemsOf, readLines, variantsOf } from '../../../testing/sheets';

describe.each([
  'Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Compare At Price,Variant Requires Shipping,Image Src',
  'URL handle,Title,Description,Vendor,Type,Published on online store,Option1 name,Option1 value,SKU,Inventory quantity,Price,Compare-at price,Requires shipping,Product image URL',
])('Shopify: %s', (header) => {
  test('joins variants and pictures, drops HTML, and names what needs no shipping', async () => {
    const sheet = await readLines(
      header,
      "kurta,Kurta,<h2>Soft &amp; cool</h2><ul><li>Cotton</li></ul><script>x()</script>,Sui,Kurtas,TRUE,Size,S,'007,3,899.00,999.00,TRUE,https://a.example/1.png",
      'kurta,,,,,,,M,,4,949.00,900.00,TRUE,',
      'kurta,,,,,,,,,,,,,https://a.example/2.png',
      'cap,Cap,,,,false,Title,Default Title,,1,99,,true,',
      'guide,Guide,,,,true,Title,Default Title,,,49,,FALSE,',
    );
    expect(sheet).toMatchObject({
      format: 'shopify',
      products: [
        {
          handle: 'kurta',
          brand: 'Sui',
          subCategory: 'Kurtas',
          description: 'Soft & cool\n\n• Cotton',
          images: ['https://a.example/1.png', 'https://a.example/2.png'],
          draft: false,
        },
        { title: 'Cap', draft: true },
      ],
      skipped: [{ row: 6, text: '"Guide" needs no shipping' }],
      problems: [],
    });
    expect(variantsOf(sheet)).toEqual([
      { row: 2, sku: '007', options: { Size: 'S' }, stock: 3, pricePaise: 89900, listPricePaise: 99900 },
      { row: 3, options: { Size: 'M' }, stock: 4, pricePaise: 94900, listPricePaise: 90000 },
      { row: 5, options: {}, stock: 1, pricePaise: 9900 },
    ]);
  });
});

describe('WooCommerce', () => {
  const HEADER =
    'ID,Type,SKU,Name,Visibility in catalog,Short description,Stock,Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)';

  test('reads simple products, and names those that it skips', async () => {
    const sheet = await readLines(
      HEADER,
      '1,simple,cap,Cap,hidden,<b>Warm</b>\\nWool,,18,20,"Sale, Wear > Caps &amp; Hats",,Colour,Red,,',
      '2,"simple, downloadable, virtual",song,Song,visible,,,,5,,,,,,',
      '3,grouped,set,Set,visible,,,,,,,,,,',
      '4,external,flag,Flag,visible,,,,5,,,,,,',
    );
    expect(sheet.products).toEqual([
      {
        row: 2,
        title: 'Cap',
        description: 'Warm\nWool',
        subCategory: 'Caps & Hats',
        draft: true,
        variants: [{ row: 2, sku: 'cap', pricePaise: 1800, listPricePaise: 2000 }],
      },
    ]);
    expect(sheet.skipped.map(({ text }) => text.split(' ')[0])).toEqual(['"Song"', '"Set"', '"Flag"']);
  });

  test('expands a blank attribute to the values that no other row has, and shares out the stock', async () => {
    const sheet = await readLines(
      HEADER,
      '8,variation,tee-red,,,,5,,20,,id:7,Colour,Red,Size,',
      '7,variable,tee,Tee,visible,,2,,,Tees,,Colour,"Red, Blue",Size,"S, M, L"',
      '9,variation,tee-big,,,,parent,,25,,tee,Colour,Red,Size,L',
    );
    expect(sheet.products).toMatchObject([{ handle: 'tee', title: 'Tee' }]);
    expect(variantsOf(sheet)).toMatchObject([
      { sku: 'tee-red-S', options: { Colour: 'Red', Size: 'S' }, pricePaise: 2000, stock: 3 },
      { sku: 'tee-red-M', options: { Colour: 'Red', Size: 'M' }, pricePaise: 2000, stock: 2 },
      { sku: 'tee-big', options: { Colour: 'Red', Size: 'L' }, pricePaise: 2500, stock: 2 },
    ]);
  });

  test('refuses a variation whose parent is missing', async () => {
    const sheet = await readLines(HEADER, '8,variation,tee-red,,,,5,,20,,tee,Colour,Red,,');
    expect(problemsOf(sheet)).toEqual([`2 Parent: The variation's parent, "tee", is not in the file`]);
  });
});

test("shares a WooCommerce parent's stock only among the variations that are imported", async () => {
  const sheet = await readLines(
    'Type,SKU,Name,Parent,Stock,Regular price,Attribute 1 name,Attribute 1 value(s)',
    'variable,K,Kurta,,9,,Size,"S, M, L"',
    'variation,K-S,Kurta,K,parent,,Size,S',
    'variation,K-M,Kurta,K,parent,500,Size,M',
    'variation,K-L,Kurta,K,parent,500,Size,L',
  );
  expect(variantsOf(sheet)).toMatchObject([
    { sku: 'K-M', stock: 5 },
    { sku: 'K-L', stock: 4 },
  ]);
});
