import { formatRupees } from '@haat/shared-contracts/money';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { workbook } from '../../../testing/sheets';
import { readSheet } from './read-sheet';

const SEEDED = { seed: 2026, numRuns: 150 };
const HEADER = ['SKU', 'Title', 'Price', 'Stock'];

const title = fc
  .string({ unit: fc.constantFrom(...`ab è,;|"'&<साड़ी😀`), maxLength: 12 })
  .map((text) => `A${text}z`);
const goods = fc.array(fc.record({ title, paise: fc.integer({ min: 1, max: 1e9 }), stock: fc.nat(1e6) }), {
  minLength: 1,
  maxLength: 6,
});
const inLocale = (locale: string) => (rupees: number, decimals: number) =>
  rupees.toLocaleString(locale, { minimumFractionDigits: decimals });
const numberForm = fc.constantFrom<(value: number, decimals: number) => string>(
  (value) => String(value),
  (value) => String(value).replace('.', ','),
  (value, decimals) => (decimals ? formatRupees(value) : `${value} pcs`),
  (value, decimals) => (decimals ? `Rs. ${value.toLocaleString('en-IN')}/-` : String(value)),
  ...['en-IN', 'en-US', 'de-DE', 'fr-FR', 'de-CH'].map(inLocale),
);
const saving = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'xlsx'),
  addBOM: fc.boolean(),
  quoted: fc.boolean(),
  above: fc.constantFrom<string[][]>([], [['Price list, Diwali'], ['']]),
});

test('products read the same in any encoding, separator and number form', async () => {
  await fc.assert(
    fc.asyncProperty(
      goods,
      numberForm,
      saving,
      async (items, write, { delimiter, lineEnd, encoding, addBOM, quoted, above }) => {
        const cells = items.map((item, at) => [
          `00${at}`,
          item.title,
          write(item.paise / 100, 2),
          write(item.stock, 0),
        ]);
        const rows = [...above, HEADER, ...cells];
        const file =
          encoding === 'xlsx'
            ? workbook([{ name: 'Goods', rows }])
            : iconv.encode(stringify(rows, { delimiter, quoted, record_delimiter: lineEnd }), encoding, {
                addBOM: addBOM || encoding !== 'utf8',
              });
        expect(await readSheet(file)).toMatchObject({
          problems: [],
          products: items.map((item, at) => ({
            row: above.length + at + 2,
            title: item.title,
            variants: [{ sku: `00${at}`, pricePaise: item.paise, stock: item.stock }],
          })),
        });
      },
    ),
    SEEDED,
  );
});

test('any bytes give products or say why not', async () => {
  const bytes = fc.uint8Array({ maxLength: 200 }).map((each) => Buffer.from(each));
  const cells = fc.string({
    unit: fc.constantFrom(...'a1.,,,"\n\r\0<>-', 'variation', 'variable'),
    size: 'medium',
  });
  const header = fc.constantFrom(
    'SKU,Title,Price,Size\n',
    'Handle,Body (HTML),Option1 Name,Option1 Value,Variant Price\n',
    'Type,SKU,Parent,Regular price,Attribute 1 name,Attribute 1 value(s)\n',
  );
  const book = workbook([{ name: 'Goods', rows: [HEADER, ['A', 'Cap', 1, 2]] }]);
  const damagedBook = fc
    .tuple(fc.nat(book.length - 1), fc.nat(255))
    .map(([at, byte]) => Buffer.from(book).fill(byte, at, at + 1));
  const headed = fc
    .tuple(header, fc.oneof(bytes, cells))
    .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));
  await fc.assert(
    fc.asyncProperty(fc.oneof(bytes, headed, damagedBook), async (file) => {
      const { products, problems, skipped } = await readSheet(file);
      expect(products.length + problems.length + skipped.length).toBeGreaterThan(0);
      expect(JSON.stringify([products, problems, skipped])).not.toContain('\\u0000');
    }),
    { ...SEEDED, numRuns: 400 },
  );
});
