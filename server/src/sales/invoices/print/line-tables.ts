import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { groupBy } from '../../../platform/database/rows';
import type { Cell, Paper } from '../../../platform/pdf/paper';
import type { Text } from '../../../platform/pdf/text';
import { sumOf, type DocumentLine, type IssuedDocument } from '../document';
import { named, note } from './parts';

interface Column<Row> extends Omit<Cell, 'texts'> {
  header: string;
  cell: (row: Row, index: number) => Text[];
}

interface Tax {
  name: string;
  key: 'cgst_paise' | 'sgst_paise' | 'igst_paise';
  /** Its part of the line's rate. */
  share: number;
}

export function taxesOf({ particulars: { supply } }: IssuedDocument): Tax[] {
  if (!supply) return [];
  if (supply.taxes === 'IGST') return [{ name: 'IGST', key: 'igst_paise', share: 1 }];
  return [
    { name: 'CGST', key: 'cgst_paise', share: 0.5 },
    { name: supply.taxes, key: 'sgst_paise', share: 0.5 },
  ];
}

export const rupees = (paise: number): string => formatRupees(toRupees(paise));
const figure = (text: string): Text => ({ text, shrink: true });
const amount = (paise: number): Text => figure(rupees(paise).slice(1));
const percent = (hundredths: number): string => `${hundredths / 100}%`;

/** What a receipt shows for a line: its price times its count less its discount, with the tax only if the price held it. */
export function listedPaise(line: DocumentLine): number {
  return line.taxable_paise + (line.tax_included ? line.tax_paise : 0);
}

function right<Row>(header: string, width: number | undefined, cell: Column<Row>['cell']): Column<Row> {
  return { header, width, align: 'right', cell };
}

function print<Row>(paper: Paper, columns: Column<Row>[], rows: Row[]): Promise<void> {
  return paper.table(
    columns,
    rows.map((row, index) => columns.map(({ cell }) => cell(row, index))),
  );
}

/** A line of charges has no count. */
const quantity = ({ count }: DocumentLine, unit: string): Text => figure(count > 0 ? `${count}${unit}` : '');

function discountNote({ discount_paise }: DocumentLine): Text {
  return note(discount_paise > 0 ? `Less a discount of ${rupees(discount_paise)}` : '');
}

const ITEM: Column<DocumentLine>[] = [
  { header: '#', width: 22, cell: (_line, index) => [figure(String(index + 1))] },
  {
    header: 'Description',
    cell: (line) => [{ text: line.description }, note(named('SKU', line.sku)), discountNote(line)],
  },
];

function taxedColumns(taxes: Tax[]): Column<DocumentLine>[] {
  return [
    ...ITEM,
    { header: 'HSN', width: 48, cell: (line) => [figure(line.hsn)] },
    right('Qty', 40, (line) => [quantity(line, ' PCS')]),
    right('Price (₹)', 54, (line) => [amount(line.price_paise), note(line.tax_included ? 'with tax' : '')]),
    right('Taxable (₹)', 58, (line) => [amount(line.taxable_paise)]),
    ...taxes.map(({ name, key, share }) =>
      right<DocumentLine>(`${name} (₹)`, 50, (line) => [
        amount(line[key]),
        note(percent(line.tax_rate * share)),
      ]),
    ),
    right('Total (₹)', 58, (line) => [amount(line.taxable_paise + line.tax_paise)]),
  ];
}

const PLAIN_COLUMNS: Column<DocumentLine>[] = [
  ...ITEM,
  right('Qty', 50, (line) => [quantity(line, '')]),
  right('Price (₹)', 80, (line) => [amount(line.price_paise)]),
  right('Amount (₹)', 90, (line) => [amount(listedPaise(line))]),
];

export function printLines(paper: Paper, document: IssuedDocument): Promise<void> {
  const taxes = taxesOf(document);
  return print(paper, taxes.length > 0 ? taxedColumns(taxes) : PLAIN_COLUMNS, document.lines);
}

/** The sums at each rate, where a document has several. */
export async function printRates(paper: Paper, document: IssuedDocument): Promise<void> {
  const taxes = taxesOf(document);
  const byRate = document.lines.toSorted((a, b) => a.tax_rate - b.tax_rate);
  const rates = [...groupBy(byRate, (line) => percent(line.tax_rate))];
  if (taxes.length === 0 || rates.length < 2) return;
  type Rate = (typeof rates)[number];
  const sum = (name: string, key: Tax['key'] | 'taxable_paise' | 'tax_paise'): Column<Rate> =>
    right(`${name} (₹)`, undefined, ([, lines]) => [amount(sumOf(lines, key))]);
  const columns: Column<Rate>[] = [
    { header: 'GST rate', cell: ([rate]) => [figure(rate)] },
    sum('Taxable', 'taxable_paise'),
    ...taxes.map(({ name, key }) => sum(name, key)),
    sum('Total tax', 'tax_paise'),
  ];
  paper.space(12);
  await print(paper, columns, rates);
}
