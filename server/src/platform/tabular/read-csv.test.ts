import iconv from 'iconv-lite';
import { readCsv } from './read-csv';

const read = (file: Buffer | string) => readCsv(Buffer.from(file), (top) => top[0]?.length ?? 0);

test.each([
  ['utf8', false, 'Café'],
  ['utf8', false, '₹9'],
  ['utf8', true, 'साड़ी'],
  ['utf16le', true, 'साड़ी ₹9'],
  ['windows-1252', false, 'Größe'],
  ['windows-1252', false, 'Men’s'],
])(
  'reads %s (byte-order mark: %s) with %s in a tiny file, and late in a large one',
  async (encoding, addBOM, text) => {
    for (const rows of [0, 5_000]) {
      const grid = await read(
        iconv.encode(`Title,Price\n${'Plain cotton cap,5\n'.repeat(rows)}${text},5`, encoding, { addBOM }),
      );
      expect([grid[0], grid.at(-1)]).toEqual([
        ['Title', 'Price'],
        [text, '5'],
      ]);
    }
  },
);

test("one damaged byte does not garble the rest of Excel's UTF-8 file", async () => {
  const file = Buffer.concat([Buffer.from('\uFEFFसाड़ी,Caf'), Buffer.from([0xe9])]);
  expect(await read(file)).toEqual([['साड़ी', 'Caf\uFFFD']]);
});

test.each([
  [' "Cap, red" ', 'Cap, red'],
  ['32" TV', '32" TV'],
  ['"A" or "B" ', '"A" or "B" '],
  ['"Big" cap', '"Big" cap'],
  ['"""Big"" "', '"Big" '],
  ['"""Soft""\nand warm"', '"Soft"\nand warm'],
])('reads the cell %j as %j', async (written, cell) => {
  expect((await read(`SKU,Title,Price\nA,${written},5`))[1]).toEqual(['A', cell, '5']);
});

test('names the row whose unclosed quote runs on for megabytes', async () => {
  await expect(read(`SKU,Title\nA,"Cap\n${'B,Hat\n'.repeat(400_000)}`)).rejects.toMatchObject({
    row: 2,
    message: expect.stringContaining('over 2 MB'),
  });
});
