import {
  IMPORT_STATUSES,
  IMPORT_STEPS,
  FORMAT_NAMES,
  type Import,
  type ImportProgress,
  type ImportReport,
} from '@haat/shared-contracts/imports/import-job';
import { NOTE_OPTIONS, type SheetFormat } from '@haat/shared-contracts/imports/columns';
import { array, boolean, mixed, number, object, string } from 'yup';
import { count, entity, id, text } from '@haat/shared-contracts/api/reply-fields';

const headersByField = mixed<ImportReport['columns']>();
const lines = object({
  count,
  first: array(
    object({ row: count, title: text, detail: text, buyerPays: number(), changes: array(text) }).defined(),
  ).defined(),
}).defined();
const notes = object({
  count,
  first: array(
    object({
      row: count.nullable(),
      column: text.nullable(),
      text,
      option: string().oneOf(NOTE_OPTIONS),
    }).defined(),
  ).defined(),
}).defined();

const report = object({
  format: text.oneOf(Object.keys(FORMAT_NAMES) as SheetFormat[]),
  headers: array(text).defined(),
  columns: headersByField.defined(),
  unreadColumns: array(text).defined(),
  candidates: mixed<ImportReport['candidates']>().defined(),
  priceBasis: text.nullable(),
  added: lines,
  changed: lines,
  changedFields: array(object({ field: text, count }).defined()).defined(),
  unchanged: lines,
  addedVariants: count,
  newCategories: object({ count, first: array(text).defined() }).defined(),
  skipped: notes,
  notes,
  problems: notes,
  version: text,
});

const progress = object({
  step: text.oneOf(Object.keys(IMPORT_STEPS) as ImportProgress['step'][]),
  done: count,
  total: count.nullable(),
});

export const importReply = entity<Import>(
  'Import',
  object({
    _id: id,
    fileName: text,
    status: text.oneOf(IMPORT_STATUSES),
    options: object({
      category: string(),
      stock: number(),
      overwriteStock: boolean(),
      pricesIncludeTax: boolean(),
      map: headersByField,
    }).defined(),
    progress: progress.defined().nullable(),
    report: report.defined().nullable(),
    failure: text.nullable(),
  }),
);
