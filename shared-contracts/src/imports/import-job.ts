/** What the API says of a spreadsheet's import. */

import { counted } from '../text/counted';
import type { SheetField, SheetFormat, SheetNote } from './columns';

export interface ImportOptions {
  /** For new products whose rows name no category. */
  category?: string;
  /** For new variants whose rows give no stock. */
  stock?: number;
  /** Without it, the stock of what the shop already has stays as it is. */
  overwriteStock?: boolean;
  /** Whether the file's prices include tax. It wins over what the file shows. */
  pricesIncludeTax?: boolean;
  /** Headers chosen by hand. */
  map?: Partial<Record<SheetField, string>>;
}

/** How many there are, and the first of them in the file's order. */
export interface Tally<Item> {
  count: number;
  first: Item[];
}

export interface ImportLine {
  row: number;
  /** Of a changed product, its title before the import. */
  title: string;
  /** For a new product, where it goes and its price. For a changed one, its `changes` on one line. */
  detail: string;
  /** For a new product: rupees with tax, for its cheapest variant. */
  buyerPays?: number;
  /** Each with its old and its new value. */
  changes?: string[];
}

export interface ImportReport {
  format: SheetFormat;
  headers: string[];
  /** The header that each field was read from. */
  columns: Partial<Record<SheetField, string>>;
  unreadColumns: string[];
  /** The headers that a field could be read from, where one must be chosen. */
  candidates: Partial<Record<SheetField, string[]>>;
  /** Says whether the prices were read as including tax, and why. Null where that makes no difference. */
  priceBasis: string | null;
  added: Tally<ImportLine>;
  /** Products that are renamed or moved, or lose a value, are listed before any other is. */
  changed: Tally<ImportLine>;
  /** How many products each field changes in. */
  changedFields: { field: string; count: number }[];
  unchanged: Tally<ImportLine>;
  /** Of new products and of changed ones. */
  addedVariants: number;
  /** Such as 'Toys', and 'Toys > Puzzles' for a sub-category. */
  newCategories: Tally<string>;
  skipped: Tally<SheetNote>;
  /** What is worth knowing, and stops nothing. */
  notes: Tally<SheetNote>;
  /** With any of these, nothing is imported. */
  problems: Tally<SheetNote>;
  /** A hash of the options and of what they do to the shop. An import goes ahead only if it has its preview's. */
  version: string;
}

export const IMPORT_STEPS = {
  reading: 'Reading the file',
  comparing: 'Comparing with the shop',
  saving: 'Saving',
} as const;

export interface ImportProgress {
  step: keyof typeof IMPORT_STEPS;
  /** Rows while reading, and then products. */
  done: number;
  /** Null when it is not known. */
  total: number | null;
}

export const IMPORT_STATUSES = ['checking', 'checked', 'importing', 'imported', 'failed'] as const;

export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const RUNNING_STATUSES: ImportStatus[] = ['checking', 'importing'];

export interface Import {
  _id: string;
  fileName: string;
  status: ImportStatus;
  options: ImportOptions;
  /** Only while it runs. */
  progress: ImportProgress | null;
  /** The preview once checked, and the result once imported. */
  report: ImportReport | null;
  /** Why it failed. The shop is then as it was. */
  failure: string | null;
}

export const FORMAT_NAMES: Record<SheetFormat, string> = {
  haat: "Haat's columns",
  shopify: 'Shopify export',
  woocommerce: 'WooCommerce export',
};

export function describeProgress({ step, done, total }: ImportProgress): string {
  if (done === 0) return IMPORT_STEPS[step];
  const amount =
    total === null ? counted(done, 'row') : `${done.toLocaleString('en-IN')} of ${counted(total, 'product')}`;
  return `${IMPORT_STEPS[step]}: ${amount}`;
}

/** Such as 'Price (120), Title (1)'. */
export function describeChangedFields({ changedFields }: ImportReport): string {
  return changedFields.map(({ field, count }) => `${field} (${count.toLocaleString('en-IN')})`).join(', ');
}

export function describeResult({ added, changed, unchanged, skipped }: ImportReport): string {
  const [edited, same, left] = [changed, unchanged, skipped].map(({ count }) =>
    count.toLocaleString('en-IN'),
  );
  return `${counted(added.count, 'product')} added, ${edited} changed, ${same} unchanged, ${left} skipped`;
}
