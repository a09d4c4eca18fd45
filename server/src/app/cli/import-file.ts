import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import {
  SHEET_FIELD_NAMES,
  SHEET_FIELDS,
  SHEET_LIMITS,
  type SheetField,
} from '@haat/shared-contracts/imports/columns';
import { describeProgress, describeResult } from '@haat/shared-contracts/imports/describe-import';
import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { importOptionsSchema } from '@haat/shared-contracts/imports/inputs';
import { counted } from '@haat/shared-contracts/text/counted';
import { describePreview, describeProblems } from '../../catalog/import/describe-report';
import { importSheet } from '../../catalog/import/import-sheet';
import { tooLarge } from '../../catalog/import/uploads';
import { initializeShop } from '../../ops/setup/initialize-shop';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import { validate } from '../../platform/routing/validate';
import { limitHeapGrowth } from '../../platform/runtime/limit-heap-growth';
import type { Terminal } from './terminal';
import { withRuntime } from './with-runtime';

export interface ImportFlags {
  category?: string;
  stock?: string;
  map?: string[];
  dryRun?: boolean;
  overwriteStock?: boolean;
  pricesIncludeTax?: true;
  pricesExcludeTax?: true;
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** A field goes by its name or by its header in Haat's own files, however that is cased or spaced. */
function readMapping(mapping: string): [SheetField, string] {
  const [, name = '', header = ''] = /^([^=]*)=(.*\S.*)$/s.exec(mapping) ?? [];
  if (!header)
    throw new OperatorError(`Write --map as FIELD=HEADER, such as --map "price=Our Rate", not ${mapping}.`);
  const field = SHEET_FIELD_NAMES.find((each) => [bare(each), bare(SHEET_FIELDS[each])].includes(bare(name)));
  if (!field)
    throw new OperatorError(
      `There is no field ${name}, so give --map one of: ${SHEET_FIELD_NAMES.join(', ')}.`,
    );
  return [field, header];
}

function readOptions(flags: ImportFlags): ImportOptions {
  const { category, stock, map = [], overwriteStock } = flags;
  const pricesIncludeTax = flags.pricesExcludeTax ? false : flags.pricesIncludeTax;
  const headers = Object.fromEntries(map.map(readMapping));
  if (Object.keys(headers).length < map.length) throw new OperatorError('Give --map each field only once.');
  return validate(importOptionsSchema, {
    category,
    stock,
    overwriteStock,
    pricesIncludeTax,
    map: headers,
  }) as ImportOptions;
}

function unreadable(file: string): (error: unknown) => never {
  return (error) => {
    throw new OperatorError(`Haat cannot read ${file} (${causeOf(error)}), so check its name.`);
  };
}

export async function importFile(terminal: Terminal, file: string, flags: ImportFlags): Promise<void> {
  const options = readOptions(flags);
  const { size } = await stat(file).catch(unreadable(file));
  if (size > SHEET_LIMITS.bytes)
    throw new OperatorError(`${tooLarge()}, so split ${file} into smaller ones.`);

  limitHeapGrowth();
  const report = await withRuntime(terminal, async (runtime) => {
    await initializeShop(runtime);
    return importSheet(runtime, {
      fileName: path.basename(file),
      readFile: () => readFile(file).catch(unreadable(file)),
      options,
      dryRun: flags.dryRun ?? false,
      actor: null,
      notesKept: Infinity,
      onProgress: (progress) => terminal.warn(describeProgress(progress)),
    });
  });
  if (report.problems.count > 0) {
    const verdict = `Nothing was imported, because the file has ${counted(report.problems.count, 'problem')}.`;
    throw new OperatorError([...describeProblems(report), verdict].join('\n'));
  }
  terminal.print(describePreview(report).join('\n'));
  terminal.print(
    flags.dryRun ? 'This was a dry run, so nothing was imported.' : `Imported: ${describeResult(report)}.`,
  );
}
