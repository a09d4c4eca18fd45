import { DAY_MS } from '../../../platform/database/india-time';
import { parseBackupName } from './backup-names';

/** Weeks start on Monday. 1 January 1970 was a Thursday. */
const weekOf = (date: string): number => Math.floor((Date.parse(date) / DAY_MS + 3) / 7);

/** The newest backup is kept in each of this many periods. */
const RULES: { count: number; periodOf: (date: string) => string | number }[] = [
  { count: 7, periodOf: (date) => date },
  { count: 4, periodOf: weekOf },
  { count: 6, periodOf: (date) => date.slice(0, 7) },
];

/**
 * The backups to remove. Only periods that have a backup are counted, so a shop that was off for a year loses none
 * by that. An incomplete backup never displaces a complete one, which may hold the only copy of a lost file.
 */
export function expiredBackups(names: string[]): string[] {
  const backups = names
    .toSorted()
    .toReversed()
    .flatMap((name) => {
      const parsed = parseBackupName(name);
      return parsed ? [{ name, ...parsed }] : [];
    });
  const kept = new Set<string>();
  for (const candidates of [backups, backups.filter(({ incomplete }) => !incomplete)]) {
    for (const { count, periodOf } of RULES) {
      const periods = new Set<string | number>();
      for (const { name, date } of candidates) {
        if (periods.size === count || periods.has(periodOf(date))) continue;
        periods.add(periodOf(date));
        kept.add(name);
      }
    }
  }
  return backups.map(({ name }) => name).filter((name) => !kept.has(name));
}
