import type { NoteOption, SheetNote } from '@haat/shared-contracts/imports/import-job';

export const MAX_PROBLEMS = 500;

function byRow(a: SheetNote, b: SheetNote): number {
  return (a.row ?? 0) - (b.row ?? 0);
}

/** What is wrong with a file, and what was left out of it. */
export class SheetFindings {
  problemCount = 0;
  private readonly problems: SheetNote[] = [];
  private readonly skipped: SheetNote[] = [];
  private readonly remarks: SheetNote[] = [];

  problem(row: number | null, column: string | null, text: string, option?: NoteOption): void {
    if (++this.problemCount <= MAX_PROBLEMS) this.problems.push({ row, column, text, option });
  }

  note(row: number, column: string | null, text: string): void {
    this.remarks.push({ row, column, text });
  }

  skip(row: number | null, text: string): void {
    this.skipped.push({ row, column: null, text });
  }

  notes(): { problems: SheetNote[]; skipped: SheetNote[]; notes: SheetNote[] } {
    const more = this.problemCount - this.problems.length;
    const rest = {
      row: null,
      column: null,
      text: `Further problems, not listed: ${more.toLocaleString('en-IN')}`,
    };
    return {
      problems: [...this.problems.sort(byRow), ...(more > 0 ? [rest] : [])],
      skipped: this.skipped.sort(byRow),
      notes: this.remarks.sort(byRow),
    };
  }
}
