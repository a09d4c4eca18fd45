import { readLines } from '../../../testing/sheets';

test.each([
  ['Packed size (cm)', '30×20×5 cm', '30×20×5 cm'],
  ['Packed size (cm)', '[clear]', ''],
  ['Length (cm),Width (cm),Height (cm)', '30,20.5,5', '30 x 20.5 x 5'],
  ['Length (in),Width (in),Height (in)', '10,5,1', '25.4 x 12.7 x 2.54'],
  ['Length (cm),Width (cm),Height (cm)', '110,,', undefined],
])('reads the packed size under %s from %s', async (headers, cells, size) => {
  const sheet = await readLines(`Title,Price,${headers}`, `Kurta,500,${cells}`);
  expect([sheet.products[0]?.details?.packedSize, sheet.problems, sheet.notes]).toEqual([size, [], []]);
});

test('a packed size that cannot be read is left out with a note', async () => {
  const sheet = await readLines('Title,Price,Packed size', 'Kurta,500,large');
  expect(sheet.products[0]?.details).toBeUndefined();
  expect(sheet.notes).toMatchObject([{ row: 2, text: expect.stringContaining('such as 30 x 20 x 5') }]);
});
