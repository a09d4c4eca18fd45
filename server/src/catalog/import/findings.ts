import { createHash } from 'node:crypto';
import { CLEAR_CELL, SHEET_FIELDS, type SheetField } from '@haat/shared-contracts/imports/columns';
import type {
  ImportLine,
  ImportReport,
  NoteOption,
  SheetNote,
  Tally,
} from '@haat/shared-contracts/imports/import-job';
import { counted } from '@haat/shared-contracts/text/counted';
import type { Sheet } from './sheets/sheet-products';

const LINES_KEPT = 20;
const CHANGED_LINES_KEPT = 200;
const CHANGES_PER_LINE = 15;

/** Messages that appear once for the whole file, with a count of their rows. `many` is such as '3 new products'. */
const RECURRING = {
  noCategory: {
    kind: 'problems',
    field: 'category',
    option: 'category',
    noun: 'new product',
    say: (many) => `No category is given for ${many}. Choose a default category, or add a Category column`,
  },
  noTitles: {
    kind: 'problems',
    field: 'title',
    noun: 'row',
    say: (many) =>
      `No product in the shop matches ${many}, and a new one needs a title, which no column gives`,
  },
  noPrices: {
    kind: 'problems',
    field: 'price',
    option: 'map',
    noun: 'new item',
    say: (many) => `No column gives a price for ${many}`,
  },
  noStock: {
    kind: 'notes',
    field: 'stock',
    option: 'stock',
    noun: 'new item',
    say: (many) =>
      `No stock is given for ${many}, which will show as sold out. A default stock fills that in`,
  },
  stockKept: {
    kind: 'notes',
    field: 'stock',
    option: 'overwriteStock',
    noun: 'item',
    say: (many) =>
      `The shop keeps its own stock for ${many} where the file has another. Overwrite Stock takes the file's`,
  },
  untracked: {
    kind: 'notes',
    field: 'stock',
    option: 'stock',
    noun: 'new item',
    say: (many) =>
      `The other shop did not track the stock of ${many}, so the default stock applies if there is one`,
  },
  picturesKept: {
    kind: 'notes',
    field: 'images',
    noun: 'product',
    say: (many) =>
      `The shop keeps pictures of ${many} that the file lacks. To keep only the file's, start the cell with ${CLEAR_CELL}`,
  },
  defaultsIgnored: {
    kind: 'notes',
    field: null,
    noun: 'product',
    say: (many) =>
      `For ${many}, the file has Unbranded, General or the title as description, where the shop has been given more. The shop's is kept`,
  },
  totalOutOfReach: {
    kind: 'notes',
    field: 'price',
    noun: 'item',
    say: (many) =>
      `No price before tax adds up to exactly the file's price for ${many}, so a buyer pays the nearest amount below it`,
  },
  namesake: {
    kind: 'notes',
    field: 'title',
    noun: 'new product',
    say: (many) =>
      `The shop already has the title of ${many}, under another SKU, handle or brand. To update a product instead of adding one, give its SKU or Product ID`,
  },
  noPicture: {
    kind: 'notes',
    field: 'images',
    noun: 'new product',
    say: (many) => `A placeholder stands in for the picture of ${many}`,
  },
} satisfies Record<
  string,
  {
    kind: 'problems' | 'notes';
    field: SheetField | null;
    option?: NoteOption;
    noun: string;
    say: (many: string) => string;
  }
>;

export interface Change {
  field: string;
  /** The old and the new value, for the report's version. */
  values: string;
  /** A function, because few of a large file's changes are shown. */
  text: () => string;
  /** It renames or moves the product, or takes a value away. */
  major: boolean;
}

export interface Findings {
  line(kind: 'added' | 'unchanged', describe: () => ImportLine): void;
  changed(row: number, title: string, changes: Change[]): void;
  /** Adds something that the import does to the report's version. */
  effect(text: string): void;
  problem(row: number | null, field: SheetField | null, text: string, option?: NoteOption): void;
  note(row: number, field: SheetField, text: string): void;
  skip(row: number, text: string): void;
  recurring(what: keyof typeof RECURRING, row: number): void;
  /** A new product or variant lacks what it must have. */
  lacks(row: number, field: 'title' | 'price'): void;
  report(rest: { addedVariants: number; newCategories: string[]; priceBasis: string | null }): ImportReport;
}

function emptyTally<Item>(): Tally<Item> {
  return { count: 0, first: [] };
}

function changedLine(row: number, title: string, all: Change[]): ImportLine {
  const changes = all.slice(0, CHANGES_PER_LINE).map(({ text }) => text());
  if (all.length > changes.length) changes.push(`and ${all.length - changes.length} more`);
  return { row, title, detail: changes.join('; '), changes };
}

/** Collects the report, starting from what the reader found. `notesKept` bounds each list of notes. */
export function newFindings(sheet: Sheet, notesKept: number): Findings {
  const { format, headers, columns, unreadColumns, candidates } = sheet;
  const lines = {
    added: emptyTally<ImportLine>(),
    unchanged: emptyTally<ImportLine>(),
  };
  const changed = { count: 0, major: [] as ImportLine[], others: [] as ImportLine[] };
  const changedFields = new Map<string, number>();
  const effects = createHash('sha256');
  const notes = { problems: [...sheet.problems], skipped: [...sheet.skipped], notes: [...sheet.notes] };
  const recurring = new Map<keyof typeof RECURRING, { row: number; count: number }>();
  const headerOf = (field: SheetField | null): string | null =>
    field && (columns[field] ?? SHEET_FIELDS[field]);

  function tallyOf(kind: keyof typeof notes): Tally<SheetNote> {
    const once = [...recurring].flatMap(([what, { row, count }]) => {
      const rule = RECURRING[what];
      const text = `${rule.say(counted(count, rule.noun))}${count > 1 ? '. This row is the first' : ''}`;
      const option = 'option' in rule ? rule.option : undefined;
      return rule.kind === kind ? [{ row, column: headerOf(rule.field), text, option }] : [];
    });
    const all = [
      ...once,
      ...notes[kind].sort((a, b) => (a.row ?? Number.MAX_VALUE) - (b.row ?? Number.MAX_VALUE)),
    ];
    return { count: all.length, first: all.slice(0, notesKept) };
  }

  const findings: Findings = {
    line(kind, describe) {
      if (lines[kind].count++ < LINES_KEPT) lines[kind].first.push(describe());
    },
    changed(row, title, changes) {
      changed.count++;
      for (const field of new Set(changes.map((change) => change.field)))
        changedFields.set(field, (changedFields.get(field) ?? 0) + 1);
      const [list, room] = changes.some(({ major }) => major)
        ? [changed.major, notesKept]
        : [changed.others, CHANGED_LINES_KEPT];
      if (list.length < room) list.push(changedLine(row, title, changes));
    },
    effect: (text) => void effects.update(`${text}\n`),
    problem: (row, field, text, option) =>
      void notes.problems.push({ row, column: headerOf(field), text, option }),
    note: (row, field, text) => void notes.notes.push({ row, column: headerOf(field), text }),
    skip: (row, text) => void notes.skipped.push({ row, column: null, text }),
    recurring(what, row) {
      const seen = recurring.get(what);
      if (seen) seen.count++;
      else recurring.set(what, { row, count: 1 });
    },
    lacks(row, field) {
      if (columns[field] === undefined) findings.recurring(field === 'title' ? 'noTitles' : 'noPrices', row);
      else findings.problem(row, field, `This is new to the shop, so it needs a ${field}`);
    },
    report: ({ addedVariants, newCategories, priceBasis }) => ({
      format,
      headers,
      columns,
      unreadColumns,
      candidates,
      priceBasis,
      ...lines,
      changed: {
        count: changed.count,
        first: [...changed.major, ...changed.others].slice(
          0,
          Math.max(changed.major.length, CHANGED_LINES_KEPT),
        ),
      },
      changedFields: [...changedFields].map(([field, count]) => ({ field, count })),
      addedVariants,
      newCategories: { count: newCategories.length, first: newCategories.slice(0, notesKept) },
      skipped: tallyOf('skipped'),
      notes: tallyOf('notes'),
      problems: tallyOf('problems'),
      version: effects.digest('hex'),
    }),
  };
  return findings;
}
