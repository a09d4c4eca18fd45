/** What the API says of a spreadsheet's import. */

import { array, boolean, mixed, number, object, string, type InferType } from 'yup';
import { count, entity, id, text } from '../api/reply-fields';
import { SHEET_FORMATS, type SheetField } from './columns';

const headersByField = mixed<Partial<Record<SheetField, string>>>();

const sheetNoteSchema = object({
  /** Null when it is about the whole file. */
  row: count.nullable(),
  /** The header, as the file spells it. */
  column: text.nullable(),
  text,
  /** The import option that resolves it. The page has a field for each, and the command a flag. */
  option: string().oneOf(['category', 'stock', 'overwriteStock', 'map', 'pricesIncludeTax'] as const),
}).defined();
export type SheetNote = InferType<typeof sheetNoteSchema>;
export type NoteOption = NonNullable<SheetNote['option']>;

const importLineSchema = object({
  row: count,
  /** For a changed product, its title before the import. */
  title: text,
  /** For a new product, its category and price. For a changed one, its `changes` on one line. */
  detail: text,
  /** For a new product: rupees with tax, for its cheapest variant. */
  buyerPays: number(),
  /** Each with its old and its new value. */
  changes: array(text),
}).defined();
export type ImportLine = InferType<typeof importLineSchema>;

/** How many items there are, and the first of them in the file's order. */
export interface Tally<Item> {
  count: number;
  first: Item[];
}

const lines = object({ count, first: array(importLineSchema).defined() }).defined();
const notes = object({ count, first: array(sheetNoteSchema).defined() }).defined();

const importReportSchema = object({
  format: text.oneOf(SHEET_FORMATS),
  headers: array(text).defined(),
  /** The header that each field was read from. */
  columns: headersByField.defined(),
  unreadColumns: array(text).defined(),
  /** The headers that a field could be read from, where one must be chosen. */
  candidates: mixed<Partial<Record<SheetField, string[]>>>().defined(),
  /** Says whether the prices were read as including tax, and why. Null where that makes no difference. */
  priceBasis: text.nullable(),
  added: lines,
  /** Products that are renamed or moved, or lose a value, are listed first. */
  changed: lines,
  /** How many products each field changes in. */
  changedFields: array(object({ field: text, count }).defined()).defined(),
  unchanged: lines,
  /** Counts those of new products and of changed ones. */
  addedVariants: count,
  /** Such as 'Toys', and 'Toys > Puzzles' for a sub-category. */
  newCategories: object({ count, first: array(text).defined() }).defined(),
  skipped: notes,
  /** Warnings, which do not stop the import. */
  notes,
  /** With any of these, nothing is imported. */
  problems: notes,
  /** A hash of the options and of their effect on the shop. An import goes ahead only if it matches its preview's. */
  version: text,
}).defined();
export type ImportReport = InferType<typeof importReportSchema>;

const importProgressSchema = object({
  step: text.oneOf(['reading', 'comparing', 'saving'] as const),
  /** Rows while reading, and then products. */
  done: count,
  /** Null when it is not known. */
  total: count.nullable(),
}).defined();
export type ImportProgress = InferType<typeof importProgressSchema>;

export const importSchema = entity(
  'Import',
  object({
    _id: id,
    fileName: text,
    status: text.oneOf(['checking', 'checked', 'importing', 'imported', 'failed'] as const),
    options: object({
      /** For new products whose rows name no category. */
      category: string(),
      /** For new variants whose rows give no stock. */
      stock: number(),
      /** Without it, existing variants keep their stock. */
      overwriteStock: boolean(),
      /** Whether the file's prices include tax. It overrides what the file says. */
      pricesIncludeTax: boolean(),
      /** Headers chosen by hand. */
      map: headersByField,
    }).defined(),
    /** Only while it runs. */
    progress: importProgressSchema.nullable(),
    /** The preview once checked, and the result once imported. */
    report: importReportSchema.nullable(),
    /** Why it failed. A failed import changes nothing. */
    failure: text.nullable(),
  }),
);
export type Import = InferType<typeof importSchema>;
export type ImportOptions = Import['options'];
export type ImportStatus = Import['status'];

export const RUNNING_STATUSES: ImportStatus[] = ['checking', 'importing'];
