import { counted } from '@haat/shared-contracts/counted';
import type { ImportLine, ImportReport, Tally } from '@haat/shared-contracts/imports';
import { SHEET_FIELDS, type SheetField, type SheetNote } from '@haat/shared-contracts/sheets';
import type { Sheet } from '../sheets/sheet-products';

const LINES_KEPT = 20;

/** What is said once for the whole file, however many rows it is true of. `many` is such as '3 new products'. */
const RECURRING = {
  noCategory: {
    kind: 'problems',
    field: 'category',
    noun: 'new product',
    say: (many) =>
      `No category is given for ${many}. Choose a default category (--category NAME), or add a Category column`,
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
    noun: 'new item',
    say: (many) => `No column gives a price for ${many}`,
  },
  noStock: {
    kind: 'notes',
    field: 'stock',
    noun: 'new item',
    say: (many) =>
      `No stock is given for ${many}, which will show as sold out. A default stock (--stock N) fills that in`,
  },
  stockKept: {
    kind: 'notes',
    field: 'stock',
    noun: 'item',
    say: (many) =>
      `The shop keeps its own stock for ${many} where the file has another. Overwrite stock (--overwrite-stock) takes the file's`,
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
  { kind: 'problems' | 'notes'; field: SheetField; noun: string; say: (many: string) => string }
>;

export interface Findings {
  line(kind: 'added' | 'changed' | 'unchanged', describe: () => ImportLine): void;
  problem(row: number, field: SheetField | null, text: string): void;
  note(row: number, field: SheetField, text: string): void;
  skip(row: number, text: string): void;
  recurring(what: keyof typeof RECURRING, row: number): void;
  /** A new product or variant lacks what it must have. */
  lacks(row: number, field: 'title' | 'price'): void;
  report(rest: { addedVariants: number; newCategories: string[] }): ImportReport;
}

function emptyTally<Item>(): Tally<Item> {
  return { count: 0, first: [] };
}

/** Collects the report, starting from what the reader found. `notesKept` bounds each list of notes. */
export function newFindings(sheet: Sheet, notesKept: number): Findings {
  const { format, headers, columns } = sheet;
  const lines = {
    added: emptyTally<ImportLine>(),
    changed: emptyTally<ImportLine>(),
    unchanged: emptyTally<ImportLine>(),
  };
  const notes = { problems: [...sheet.problems], skipped: [...sheet.skipped], notes: [] as SheetNote[] };
  const recurring = new Map<keyof typeof RECURRING, { row: number; count: number }>();
  const headerOf = (field: SheetField | null): string | null =>
    field && (columns[field] ?? SHEET_FIELDS[field]);

  function tallyOf(kind: keyof typeof notes): Tally<SheetNote> {
    const once = [...recurring].flatMap(([what, { row, count }]) => {
      const rule = RECURRING[what];
      const text = `${rule.say(counted(count, rule.noun))}${count > 1 ? '. This row is the first' : ''}`;
      return rule.kind === kind ? [{ row, column: headerOf(rule.field), text }] : [];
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
    problem: (row, field, text) => void notes.problems.push({ row, column: headerOf(field), text }),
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
    report: ({ addedVariants, newCategories }) => ({
      format,
      headers,
      columns,
      ...lines,
      addedVariants,
      newCategories: { count: newCategories.length, first: newCategories.slice(0, notesKept) },
      skipped: tallyOf('skipped'),
      notes: tallyOf('notes'),
      problems: tallyOf('problems'),
    }),
  };
  return findings;
}
