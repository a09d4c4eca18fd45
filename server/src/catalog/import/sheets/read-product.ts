import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import type { ProductDetails } from '@haat/shared-contracts/catalog/product';
import { LIMITS } from '@haat/shared-contracts/limits';
import { hsnCode } from '@haat/shared-contracts/tax/inputs';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import type { Line } from '../../../platform/tabular/body-lines';
import { quoted } from '../../../platform/tabular/quoted';
import type { Column } from './header-names';
import { htmlToPlain, MAX_HTML_LENGTH } from './html-to-plain';
import { nameKey } from './name-key';
import { clearsPictures, readPictures } from './read-pictures';
import { readSize } from './read-size';
import { readId } from './read-variant';
import type { SheetProduct, SheetVariant } from './sheet-products';
import type { Table } from './table';

export type Lines = [Line, ...Line[]];

const RATES = [
  ['rate', 'taxRate', 100],
  ['stepAbove', 'stepAbove', LIMITS.priceRupees],
  ['stepRate', 'stepRate', 100],
] as const;
/** In these columns, a product's rows may differ in case and spacing. */
const ANY_CASE = new Set<Column>(['title', 'brand', 'category', 'subCategory', 'handle']);
const LIVE = /^(?:live|active|published|publish|enabled|visible|yes|true|1)$/i;
const DRAFT = /^(?:draft|inactive|unpublished|unlisted|archived|disabled|hidden|private|no|false|0)$/i;

/** Any of a product's rows may give a field, but no two may differ. */
function agreed<T>(
  table: Table,
  lines: Lines,
  column: Column,
  read: (line: Line) => T | undefined,
): T | undefined {
  if (!table.has(column)) return undefined;
  let first: { row: number; value: T } | undefined;
  for (const line of lines) {
    const value = read(line);
    if (value === undefined || value === first?.value) continue;
    if (!first) first = { row: line.row, value };
    else if (!ANY_CASE.has(column) || nameKey(String(value)) !== nameKey(String(first.value))) {
      const cell = quoted(table.peek(line, column));
      table.refuse(
        line.row,
        column,
        `${cell} differs from row ${first.row}, which is the same product. Make them alike, or leave one blank`,
      );
    }
  }
  return first?.value;
}

function readDraft(table: Table, line: Line): boolean | undefined {
  const status = table.text(line, 'status');
  if (status === undefined) return undefined;
  if (LIVE.test(status) || DRAFT.test(status)) return DRAFT.test(status);
  return table.refuse(line.row, 'status', `${quoted(status)} is no status. Write Live or Draft`);
}

/** A shop has few codes, and asking the schema about every row is slow. */
const validCodes = new Set<string>();

function isHsn(code: string): boolean {
  if (!validCodes.has(code) && hsnCode.isValidSync(code)) validCodes.add(code);
  return validCodes.has(code);
}

function readHsn(table: Table, line: Line): string | undefined {
  if (table.clears(line, 'hsn')) return '';
  const hsn = table.text(line, 'hsn')?.replace(/(?<=^\d{4}|[ .]\d\d)[ .](?=\d\d)/g, '');
  if (hsn === undefined || isHsn(hsn)) return hsn;
  const hint = /^\d{3}(\d\d){0,2}$/.test(hsn) ? '. A spreadsheet may have dropped its first 0' : '';
  return table.refuse(line.row, 'hsn', `${quoted(hsn)} is no HSN, which has 4, 6 or 8 digits${hint}`);
}

function readRate(table: Table, line: Line, column: Column, max: number): number | null | undefined {
  if (table.clears(line, column)) return null;
  const rate = table.decimal(line, column, max);
  // No GST rate but 0.1 and 0.25 is below 1, so these are percentages that lost their format.
  if (column === 'stepAbove' || !rate || ![0.05, 0.12, 0.18, 0.28, 0.4].includes(rate)) return rate;
  if (table.has('productId') || table.peek(line, column).endsWith('%')) return rate;
  return table.refuse(
    line.row,
    column,
    `${quoted(rate)} could mean ${Math.round(rate * 100)}% or ${rate}%. Write it with a % sign`,
  );
}

/** Whether the rates are complete is judged once the shop's are known. */
function readTax(table: Table, lines: Lines): Partial<TaxRule> | undefined {
  if (!table.has('hsn') && !RATES.some(([, column]) => table.has(column))) return undefined;
  const tax: Partial<TaxRule> = { hsn: agreed(table, lines, 'hsn', (line) => readHsn(table, line)) };
  for (const [field, column, max] of RATES)
    tax[field] = agreed(table, lines, column, (line) => readRate(table, line, column, max));
  return Object.values(tax).some((value) => value !== undefined) ? tax : undefined;
}

function readDetails(table: Table, lines: Lines): Partial<ProductDetails> | undefined {
  let details: Partial<ProductDetails> | undefined;
  for (const { key: field, maxLength } of DETAIL_FIELDS) {
    const text =
      field === 'packedSize'
        ? readSize(table, lines)
        : agreed(table, lines, field, (line) =>
            table.clears(line, field) ? '' : table.text(line, field, maxLength),
          );
    if (text !== undefined) details = { ...details, [field]: text };
  }
  return details;
}

function readDescription(table: Table, line: Line): string | undefined {
  const { format } = table.header;
  if (format === 'haat') return table.text(line, 'description', LIMITS.descriptionLength);
  const column = table.cell(line, 'description') === '' ? 'shortDescription' : 'description';
  const html = table.text(line, column, MAX_HTML_LENGTH) ?? '';
  // WooCommerce writes a line break as \n, and a real \n as \\n.
  const unescaped =
    format === 'woocommerce'
      ? html.replace(/\n?\\?\\n/g, (found) => (found.endsWith('\\\\n') ? '\\n' : '\n'))
      : html;
  const plain = htmlToPlain(unescaped.trim());
  if (plain.length <= LIMITS.descriptionLength) return plain || undefined;
  const limit = LIMITS.descriptionLength.toLocaleString('en-IN');
  table.note(line.row, column, `The description is cut to ${limit} characters`);
  return Array.from(plain).slice(0, LIMITS.descriptionLength).join('').trim();
}

/** What belongs to the product as a whole. A blank cell changes nothing. */
export function readProduct(table: Table, lines: Lines, variants: SheetVariant[]): SheetProduct {
  const text = (column: Column, maxLength: number): string | undefined =>
    agreed(table, lines, column, (line) => table.text(line, column, maxLength));
  const describedBy = table.has('description') ? 'description' : 'shortDescription';
  return {
    row: lines[0].row,
    id: agreed(table, lines, 'productId', (line) => readId(table, line, 'productId')),
    handle: text('handle', LIMITS.titleLength),
    title: text('title', LIMITS.titleLength),
    brand: text('brand', LIMITS.brandLength),
    description: agreed(table, lines, describedBy, (line) => readDescription(table, line)),
    category: text('category', LIMITS.categoryNameLength),
    // WooCommerce's cell is a list of paths, which its own reader takes apart.
    subCategory:
      table.header.format === 'woocommerce' ? undefined : text('subCategory', LIMITS.categoryNameLength),
    images: readPictures(table, lines),
    clearImages: clearsPictures(table, lines) || undefined,
    draft: agreed(table, lines, 'status', (line) => readDraft(table, line)),
    details: readDetails(table, lines),
    tax: readTax(table, lines),
    variants,
  };
}
