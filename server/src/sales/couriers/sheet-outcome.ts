import type { SheetHeaders, SheetOutcome, SheetRow } from '@haat/shared-contracts/couriers/couriers';
import { createHash } from 'node:crypto';
import { Refusal } from '../../platform/errors/refusal';

export function outcomeOf({ headers, columns }: SheetHeaders, unsorted: SheetRow[]): SheetOutcome {
  const rows = unsorted.toSorted((a, b) => a.row - b.row);
  const changes = JSON.stringify(rows.filter(({ outcome }) => outcome === 'change'));
  return { version: createHash('sha256').update(changes).digest('hex').slice(0, 16), headers, columns, rows };
}

/** A file that has nothing left to change passes, so a repeat of an applied request is no error. */
export function requireAsPreviewed(outcome: SheetOutcome, version: string | undefined): void {
  if (!version || version === outcome.version || countChanges(outcome) === 0) return;
  throw new Refusal(
    409,
    'Some of these orders changed after the preview, so nothing was applied. Check it again',
  );
}

export function countChanges({ rows }: SheetOutcome): number {
  return rows.filter(({ outcome }) => outcome === 'change').length;
}
