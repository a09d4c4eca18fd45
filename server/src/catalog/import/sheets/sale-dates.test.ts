import { problemsOf, readLines, variantsOf, workbook } from '../../../testing/sheets';
import { readSheet } from './read-sheet';

const HEADER = [
  'Type',
  'Name',
  'Sale price',
  'Regular price',
  'Date sale price starts',
  'Date sale price ends',
];
const read = (starts: string, ends: string) =>
  readLines(HEADER.join(), `simple,Lamp,499,1999,${starts},${ends}`);

beforeEach(() => jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2025-06-10T23:00:00+05:30')));
afterEach(() => jest.restoreAllMocks());

test.each([
  ['', '', 499],
  ['2025-06-01 0:00:00', '2025-06-30 23:59:59', 499],
  ['2025-06-10', '2025-06-10', 499],
  ['', '2025-06-09 23:59:59', 1999],
  ['2025-06-11 0:00:00', '', 1999],
  ['', '31-05-2025 23:59', 1999],
  ['', '6/30/25 11:59 PM', 499],
  ['', '01/02/2025', 1999],
])('a WooCommerce sale from "%s" to "%s" sells at ₹%d', async (starts, ends, price) => {
  expect(variantsOf(await read(starts, ends))).toMatchObject([{ pricePaise: price * 100 }]);
});

test('a date that cannot be judged is a problem', async () => {
  expect(problemsOf(await read('', '01/12/2025'))).toEqual([
    expect.stringContaining('day or the month first'),
  ]);
  expect(problemsOf(await read('soon', ''))).toEqual([expect.stringContaining('is not a date')]);
});

test("a workbook's date counts", async () => {
  const newYear2025 = { xml: 's="3"><v>45658</v>' };
  const sheet = await readSheet(
    workbook([{ name: 'Goods', rows: [HEADER, ['simple', 'Lamp', 499, 1999, null, newYear2025]] }]),
  );
  expect(variantsOf(sheet)).toMatchObject([{ pricePaise: 199900 }]);
  expect(sheet.notes).toMatchObject([{ text: expect.stringContaining('has ended') }]);
});
