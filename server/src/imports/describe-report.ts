/** A report as lines for a terminal. */

import { FORMAT_NAMES, type ImportLine, type ImportReport, type Tally } from '@haat/shared-contracts/imports';
import type { SheetNote } from '@haat/shared-contracts/sheets';

/** A file's own text must not move the cursor or start a line. */
function printable(line: string): string {
  return line.replace(/\p{Cc}+/gu, ' ');
}

function describeNote({ row, column, text }: SheetNote): string {
  const place = [
    row !== null && `Row ${row}`,
    column !== null && `${row === null ? 'Column' : 'column'} ${column}`,
  ];
  return [place.filter(Boolean).join(', '), text].filter(Boolean).join(': ');
}

function describeLine({ row, title, detail }: ImportLine): string {
  return `Row ${row}: ${title}${detail && ` (${detail})`}`;
}

function section<Item>(
  title: string,
  { count, first }: Tally<Item>,
  describe: (item: Item) => string,
): string[] {
  const more = count - first.length;
  return [
    `${title}: ${count.toLocaleString('en-IN')}`,
    ...first.map((item) => `  ${printable(describe(item))}`),
    ...(more > 0 && first.length > 0 ? [`  and ${more.toLocaleString('en-IN')} more`] : []),
  ];
}

export function describePreview(report: ImportReport): string[] {
  const { added, changed, unchanged, skipped, newCategories, notes } = report;
  const read = new Set(Object.values(report.columns));
  const unread =
    report.format === 'haat' ? report.headers.filter((header) => header && !read.has(header)) : [];
  return [
    `Format: ${FORMAT_NAMES[report.format]}`,
    ...(unread.length > 0 ? [printable(`Columns not read (see --map): ${unread.join(', ')}`)] : []),
    ...section('Products to add', added, describeLine),
    `Variants to add: ${report.addedVariants.toLocaleString('en-IN')}`,
    ...section('Products to change', changed, describeLine),
    ...section('Unchanged', { ...unchanged, first: [] }, describeLine),
    ...section('Skipped', skipped, describeNote),
    ...(newCategories.count > 0 ? section('New categories', newCategories, String) : []),
    ...(notes.count > 0 ? section('Notes', notes, describeNote) : []),
  ];
}

export function describeProblems({ problems }: ImportReport): string[] {
  return problems.first.map((problem) => printable(describeNote(problem)));
}
