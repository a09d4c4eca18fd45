import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { readSheet } from '../../catalog/import/sheets/read-sheet';
import { guardText, unguardText } from './text-guard';
import { writeCsv } from './write-csv';

const awkwardText = fc.string({
  unit: fc.constantFrom(...`''=+-@0019.,;:/E "\t\r\n?#ड़\u00A0\uFFFD`, 'Mar', 'true', '#N/A'),
  minLength: 1,
});

test('writes a byte-order mark, CRLF and plain numbers, and leaves dates to sort by', async () => {
  const csv = await buffer(
    writeCsv([
      ['साड़ी', 'a;=b', null],
      [-4.2, '2026-03-31', '6109'],
    ]),
  );
  expect(csv.toString()).toBe('\uFEFFसाड़ी,"a;=b",\r\n-4.2,2026-03-31,6109\r\n');
});

test.each([
  '=1+1',
  '+2 Reading Glasses',
  '@x',
  '-x',
  ' =1',
  '00417',
  '1E5',
  '1234567890123456',
  '0902',
  '8-10',
  'MAR-15',
  '1.50',
  'true',
  "'=1",
])('guards %s', (text) => expect(guardText(text)).toBe(`'${text}`));

test.each(['Kettle', 'KT-15', "'Tis", '32A', '9876543210'])('leaves %s alone', (text) => {
  expect([guardText(text), unguardText(text)]).toEqual([text, text]);
});

test('any text comes back from its guard', () => {
  fc.assert(
    fc.property(awkwardText, (text) => unguardText(guardText(text)) === text),
    { seed: 2026, numRuns: 3000 },
  );
});

test('any text is read back as it was written', async () => {
  const stored = awkwardText.map((text) => text.trim()).filter(Boolean);
  const id = '1'.repeat(24);
  await fc.assert(
    fc.asyncProperty(stored, stored, stored, async (sku, title, description) => {
      const rows = [
        ['SKU', 'Title', 'Description', 'Product ID'],
        [sku, title, description, id],
      ];
      const sheet = await readSheet(await buffer(writeCsv(rows, { datesAsText: true })));
      expect(sheet).toMatchObject({
        products: [{ id, title, description, variants: [{ sku }] }],
        problems: [],
      });
    }),
    { seed: 2026, numRuns: 200 },
  );
});
