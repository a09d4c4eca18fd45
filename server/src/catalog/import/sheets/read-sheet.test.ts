import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import iconv from 'iconv-lite';
import { problemsOf, readLines, variantsOf } from '../../../testing/sheets';
import { MAX_PROBLEMS } from './findings';
import { readSheet } from './read-sheet';

const pricesOf = async (...cells: string[]) => {
  const sheet = await readLines('SKU\tPrice', ...cells.map((cell, at) => `S${at}\t${cell}`));
  return sheet.problems.length > 0
    ? problemsOf(sheet)
    : variantsOf(sheet).map(({ pricePaise }) => pricePaise);
};

describe('a file as people save it', () => {
  test('reads past a title, blank rows, other headers, a total and a note', async () => {
    const sheet = await readLines(
      'Diwali price list',
      '',
      'sku ,PRODUCT NAME,Sub Category,Selling Price (₹),M.R.P.,Qty,Godown',
      '00417, साड़ी ,Sarees,"₹1,23,456.78","₹1,50,000","1,200",A',
      ',,,,,,',
      'TV-32,32" TV,Televisions,Rs. 499/-,,7 pcs,B',
      'Total,,,,,1207,',
      'Prices hold until Friday',
    );
    expect(sheet).toMatchObject({
      format: 'haat',
      columns: { sku: 'sku', title: 'PRODUCT NAME', price: 'Selling Price (₹)', mrp: 'M.R.P.', stock: 'Qty' },
      products: [{ title: 'साड़ी', subCategory: 'Sarees' }, { title: '32" TV' }],
      skipped: [{ row: 7 }, { row: 8 }],
      problems: [],
    });
    expect(variantsOf(sheet)).toEqual([
      { row: 4, sku: '00417', pricePaise: 12345678, mrpPaise: 15000000, stock: 1200 },
      { row: 6, sku: 'TV-32', pricePaise: 49900, stock: 7 },
    ]);
  });

  test('reads Windows-1252, in which ₹ became a question mark, but refuses Hindi that did', async () => {
    const sheet = await readSheet(iconv.encode('Title,Price\nCrème “Buttons”,₹4.20\nसाड़ी,5', 'windows-1252'));
    expect(sheet.products).toMatchObject([{ title: 'Crème “Buttons”', variants: [{ pricePaise: 420 }] }]);
    expect(problemsOf(sheet)).toEqual([expect.stringMatching(/^3 Title: .* lost letters/)]);
  });

  test('names the Hindi in a file of mixed encodings, however late it comes', async () => {
    const plain = Array.from({ length: 100 }, (_, at) => `Cap ${at},${'x'.repeat(1_000)}\n`).join('');
    const sheet = await readSheet(
      Buffer.concat([
        Buffer.from(`Title,Description\n${plain}साड़ी,Silk\n`),
        Buffer.from('Café,Cup', 'latin1'),
      ]),
    );
    expect(problemsOf(sheet)).toEqual([expect.stringMatching(/^102 Title: .* lost letters/)]);
  });

  test('does not count a sep= line as a row, nor a line break in a cell', async () => {
    const sheet = await readLines('sep=;', 'SKU;Description', '="007"; "One;\r\ntwo"', 'B;Three');
    expect(sheet.products).toMatchObject([
      { row: 2, description: 'One;\ntwo', variants: [{ sku: '007' }] },
      { row: 3 },
    ]);
  });

  test("takes a merchant's own Product ID for a SKU", async () => {
    const { products } = await readLines('Product ID,Name', 'P001,Cap');
    expect(products).toEqual([{ row: 2, title: 'Cap', variants: [{ row: 2, sku: 'P001' }] }]);
  });

  test('offers unknown headers for mapping, and reads them once mapped', async () => {
    const file = Buffer.from('Our list\nMaal;Daam;Price\nKettle;799;1');
    const unmapped = await readSheet(file);
    expect(unmapped.headers).toEqual(['Maal', 'Daam', 'Price']);
    expect(problemsOf(unmapped)).toEqual([expect.stringContaining('match the columns')]);
    const mapped = await readSheet(file, { map: { title: 'maal', price: 'Daam' } });
    expect(mapped.products).toMatchObject([{ title: 'Kettle', variants: [{ pricePaise: 79900 }] }]);
    expect(problemsOf(await readSheet(file, { map: { title: 'Naam' } }))).toEqual([
      '2 null: The file has no column "Naam" to read Title from',
    ]);
  });
});

describe('numbers', () => {
  test.each([
    [['1,299'], [129900]],
    [
      ['1.299', '4,20'],
      [129900, 420],
    ],
    [
      ['1 299,5', '१२९९'],
      [129950, 129900],
    ],
    [
      ['4.200', '1299.000'],
      [420, 129900],
    ],
    [
      ['1.2345678E+05', '１２．５'],
      [12345678, 1250],
    ],
    [['4.2000000000000002'], [420]],
  ])('reads %j', async (cells, paise) => {
    expect(await pricesOf(...cells)).toEqual(paise);
  });

  test.each([
    [['1.234'], 'could mean 1234 or 1.234'],
    [['1.200', '4.20'], 'could mean 1200 or 1.2'],
    [['1.234', '4.20'], 'has more than two decimals'],
    [['12,50', '4.20', '5.50'], 'has a decimal comma'],
    [['12,34,5'], 'is not a number'],
    [['499-599'], 'is not a number'],
    [['50%'], 'is not a number'],
    [['$12'], 'is not in rupees'],
    [['1.23E+05'], 'scientific form'],
    [['(12)'], 'is negative'],
    [['0'], 'must be above 0'],
    [['10000001'], 'above the limit of 1,00,00,000'],
  ])('stops at the first of %j', async (cells, cause) => {
    expect(await pricesOf(...cells)).toEqual([expect.stringMatching(new RegExp(`^2 Price: .*${cause}`))]);
  });
});

describe('blank cells', () => {
  test('give nothing, in any column', async () => {
    const { products } = await readLines(
      'SKU,Title,Brand,Price,MRP,Stock,Pictures,Status,Origin,HSN,GST %',
      'A,Cap,,,,,,,,,',
    );
    expect(products).toEqual([{ row: 2, title: 'Cap', variants: [{ row: 2, sku: 'A' }] }]);
  });

  test('a column that is absent gives nothing', async () => {
    const { products } = await readLines('SKU,Price', 'A,5');
    expect(products).toEqual([{ row: 2, variants: [{ row: 2, sku: 'A', pricePaise: 500 }] }]);
  });
});

describe('rows of one product', () => {
  test('come together by title and brand when they have a size', async () => {
    const { products } = await readLines(
      'Title,Brand,SIZE,Price',
      'Kurta,A,S,1',
      'Kurta,B,S,1',
      'kurta,A,M,2',
    );
    expect(products.map(({ variants }) => variants.map(({ options }) => options))).toEqual([
      [{ Size: 'S' }, { Size: 'M' }],
      [{ Size: 'S' }],
    ]);
  });

  test('take in a size that is added under an exported product', async () => {
    const id = 'a'.repeat(24);
    const { products } = await readLines(
      'Title,Option 1 name,Option 1 value,Product ID',
      `Kurta,Size,S,${id}`,
      'Kurta,,M,',
    );
    expect(products).toMatchObject([
      { id, variants: [{ options: { Size: 'S' } }, { options: { Size: 'M' } }] },
    ]);
  });

  test.each([
    ['k,Shirt,M,Red', '3 Title: "Shirt" differs from row 2'],
    ['k,,s,red', '3 Size: "s / red" repeats row 2'],
    ['k,,M,', '3 Size: Its options are "Size", but row 2 of the same product has "Colour, Size"'],
  ])('must agree: %s', async (row, problem) => {
    const sheet = await readLines('Handle,Title,Size,Colour', 'k,Kurta,S,Red', row);
    expect(problemsOf(sheet)).toEqual([expect.stringContaining(problem)]);
    expect(sheet.products).toEqual([]);
  });
});

describe('mistakes', () => {
  test('are each named by row, column and cause, and the sound rows still come back', async () => {
    const sheet = await readLines(
      'SKU,Title,Price,MRP,Stock,Pictures,HSN,Tax rate',
      'A-1,Kurta,899,999,10,https://a.example/1.png,6109,5%',
      'A-2,Kurta,on request,999,10',
      'A-3,Kurta,1899,999,10',
      'A-1,Kurta,899,999,10',
      '8.90123E+12,Kurta,899,999,10',
      'A-6,Kurta,899,999,-2',
      'A-7,Kurta,899,999,1.5',
      'A-8,Kur\0ta,899,999,1',
      `A-9,${'x'.repeat(501)},899,999,1`,
      'A-10,Kurta,899,999,1,C:\\kurta.jpg',
      'A-11,Kurta,899,999,1,,902',
      'A-12,Kurta,899,999,1,,,0.18',
      'A-13,Kurta,1,299,1999,1,,,',
      ',,899,999,1',
    );
    expect(problemsOf(sheet)).toEqual(
      [
        /^3 Price: "on request" is not a number/,
        /^4 Price: .* is above the MRP/,
        /^5 SKU: .* repeats row 2/,
        /^6 SKU: A spreadsheet has rounded/,
        /^7 Stock: "-2" is negative/,
        /^8 Stock: .* not a whole number/,
        /^9 Title: "Kur ta" .* cannot be stored/,
        /^10 Title: .* longer than 500/,
        /^11 Pictures: No photo named/,
        /^12 HSN: .* dropped its first 0/,
        /^13 Tax rate: .* could mean 18% or 0.18%/,
        /^14 null: The row has 9 cells, but the header has 8/,
        /^15 Title: The row has no title and no SKU/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(sheet.products).toMatchObject([{ row: 2, tax: { hsn: '6109', rate: 5 } }]);
  });

  test.each([
    ['', 'is empty'],
    ['SKU,Price\n\n', 'no products'],
    ['SKU,Price,price\nA,1,2', '2 columns are headed "Price"'],
    ['SKU,Title\n\nA,"Cap\nB,Hat', '3 null: A quotation mark'],
    ['SKU,Title\nA,"Cap\nB,"Hat, red"', '2 null: A quotation mark'],
    ['Title,Price\nCap,1\ncap,2', '3 Title: The title "cap" repeats row 2'],
    ['Title,Option 1 name,Option 1 value\nCap,32,M', "2 Option 1 name: An option's name needs a letter"],
    ['%PDF-1.7', 'is a PDF'],
    ['\xD0\xCF\x11\xE0', 'Save it as an Excel workbook (.xlsx)'],
  ])('refuses %j', async (text, cause) => {
    expect(problemsOf(await readSheet(Buffer.from(text, 'latin1')))).toEqual([
      expect.stringContaining(cause),
    ]);
  });

  test('are counted once there are too many to list', async () => {
    const rows = Array.from({ length: MAX_PROBLEMS + 7 }, (_, at) => `S${at},free`);
    const { problems } = await readLines('SKU,Price', ...rows);
    expect(problems.slice(MAX_PROBLEMS)).toMatchObject([{ text: 'Further problems, not listed: 7' }]);
  });

  test('a file past a limit is refused', async () => {
    const long = await readLines('SKU,Price', 'A,1\n'.repeat(SHEET_LIMITS.rows + 1));
    expect(problemsOf(long)).toEqual([expect.stringContaining('more than 2,00,000 rows')]);
    const large = await readSheet(Buffer.alloc(SHEET_LIMITS.bytes + 1));
    expect(problemsOf(large)).toEqual([expect.stringContaining('larger than 100 MB')]);
  });
});
