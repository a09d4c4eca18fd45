import { counted } from '@haat/shared-contracts/text/counted';
import type { Totals } from './format';

const EVERY_MS = 1_000;

export type Report = (line: string) => void;

export interface Progress {
  totals: Totals;
  count(kind: keyof Totals, amount: number): void;
}

export function describeTotals({ rows, files }: Totals): string {
  return `${counted(rows, 'row')} and ${counted(files, 'file')}`;
}

/** Names the step now, and then says how far it is, at most once a second. */
export function startProgress(step: string, report: Report): Progress {
  const totals = { rows: 0, files: 0 };
  let reportedAt = Date.now();
  report(step);
  return {
    totals,
    count(kind, amount) {
      totals[kind] += amount;
      if (Date.now() - reportedAt < EVERY_MS) return;
      reportedAt = Date.now();
      report(`${step}: ${describeTotals(totals)} so far`);
    },
  };
}
