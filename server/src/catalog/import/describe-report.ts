/** A report as lines for a terminal. */

import { describeChangedFields, FORMAT_NAMES } from '@haat/shared-contracts/imports/describe-import';
import type {
  ImportLine,
  ImportReport,
  NoteOption,
  SheetNote,
  Tally,
} from '@haat/shared-contracts/imports/import-job';
import { formatRupees } from '@haat/shared-contracts/money';

const FLAGS: Record<NoteOption, string> = {
  category: '--category NAME',
  stock: '--stock N',
  overwriteStock: '--overwrite-stock',
  map: '--map "FIELD=HEADER"',
  pricesIncludeTax: '--prices-include-tax or --prices-exclude-tax',
};

/** A file's own text must not move the cursor or start a line. */
function printable(line: string): string {
  return line.replace(/\p{Cc}+/gu, ' ');
}

function describeNote({ row, column, text, option }: SheetNote): string {
  const place = [
    row !== null && `Row ${row}`,
    column !== null && `${row === null ? 'Column' : 'column'} ${column}`,
  ];
  return [place.filter(Boolean).join(', '), option ? `${text} (${FLAGS[option]})` : text]
    .filter(Boolean)
    .join(': ');
}

function describeLine({ row, title, detail, buyerPays }: ImportLine): string {
  const cost = buyerPays === undefined ? '' : `. A buyer pays ${formatRupees(buyerPays)}`;
  return `Row ${row}: ${title}${detail && ` (${detail})`}${cost}`;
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
  const {
    added,
    changed,
    unchanged,
    skipped,
    newCategories,
    notes,
    priceBasis,
    unreadColumns: unread,
  } = report;
  return [
    `Format: ${FORMAT_NAMES[report.format]}`,
    ...(unread.length > 0 ? [printable(`Columns not read (see --map): ${unread.join(', ')}`)] : []),
    ...(priceBasis ? [priceBasis] : []),
    ...section('Products to add', added, describeLine),
    `Variants to add: ${report.addedVariants.toLocaleString('en-IN')}`,
    ...section('Products to change', changed, describeLine),
    ...(changed.count > 0 ? [`Fields that change: ${describeChangedFields(report)}`] : []),
    ...section('Unchanged', { ...unchanged, first: [] }, describeLine),
    ...section('Skipped', skipped, describeNote),
    ...(newCategories.count > 0 ? section('New categories', newCategories, String) : []),
    ...(notes.count > 0 ? section('Notes', notes, describeNote) : []),
  ];
}

export function describeProblems({ problems }: ImportReport): string[] {
  return problems.first.map((problem) => printable(describeNote(problem)));
}
