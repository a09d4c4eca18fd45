import { problemsOf, variantsOf, workbook } from '../../../testing/sheets';
import { readSheet } from './read-sheet';

const HEADER = ['SKU', 'Title', 'Price', 'Tax rate'];
const oneRow = (...cells: (string | number | { xml: string })[]) =>
  workbook([{ name: 'Goods', rows: [HEADER, cells] }]);

test('reads the first visible sheet that has a header, with its cells as Excel shows them', async () => {
  const rows = [
    ['Price list'],
    [],
    HEADER,
    [
      { xml: 's="1"><v>417</v>' },
      { xml: 't="s"><v>0</v>' },
      { xml: '><f>A1*2</f><v>1532.8199999999999</v>' },
      { xml: 's="2"><v>0.18</v>' },
    ],
    [8901234567890, null, '₹1,299'],
  ];
  const sheet = await readSheet(
    workbook(
      [
        { name: 'Old', state: 'hidden', rows: [HEADER, ['X', 'Old', 1]] },
        { name: 'Read me', rows: [['Fill in the next sheet']] },
        { name: 'Goods', rows },
        { name: 'More', rows: [HEADER, ['Y', 'More', 1]] },
      ],
      '<si><r><t>साड़ी </t></r><r><t>&amp; blouse_x000D_</t></r><rPh><t>sari</t></rPh></si>',
    ),
  );
  expect(sheet.products[0]).toMatchObject({ title: 'साड़ी & blouse', tax: { rate: 18 } });
  expect(variantsOf(sheet)).toEqual([
    { row: 4, sku: '00417', pricePaise: 153282 },
    { row: 5, sku: '8901234567890', pricePaise: 129900 },
  ]);
  expect(sheet.skipped).toMatchObject([{ text: expect.stringContaining('"More" was not read') }]);
});

test.each([
  [[1234567890123450, 'Cap', 5], '2 SKU: A spreadsheet has rounded'],
  [[{ xml: 's="3"><v>46244</v>' }, 'Cap', 5], '2 SKU: The cell was turned into a date'],
  [['A', 'Cap', { xml: 't="e"><v>#REF!</v>' }], '2 Price: The cell holds the error #REF!'],
  [['A', 'Cap', { xml: '><f>1+1</f>' }], '2 Price: The cell has a formula that was never worked out'],
  [['A', 'Cap', 1.234], '2 Price: "1.234" has more than two decimals'],
])('refuses %j', async (cells, problem) => {
  expect(problemsOf(await readSheet(oneRow(...cells)))).toEqual([expect.stringContaining(problem)]);
});

test.each([
  [2 ** 30, 'unpacks to more than 400 MB'],
  [10, 'is damaged'],
])('refuses a sheet that claims to unpack to %d bytes', async (size, cause) => {
  const file = oneRow('A', 'Cap', 5);
  file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
  expect(problemsOf(await readSheet(file))).toEqual([expect.stringContaining(cause)]);
});

test('refuses a workbook that is cut short', async () => {
  expect(problemsOf(await readSheet(oneRow('A', 'Cap', 5).subarray(0, 300)))).toEqual([
    expect.stringContaining('is damaged'),
  ]);
});
