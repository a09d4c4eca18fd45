import { DAY_MS } from '../../../platform/database/india-time';
import { backupName } from './backup-names';
import { expiredBackups } from './retention';

const FIRST = Date.parse('2026-01-01T03:00+05:30');
const dates = (names: string[]) => names.map((name) => name.slice(5, 15));

/** Makes a backup on each of those days, and thins after each. */
function keptAfter(days: number[], incompleteFrom = Infinity) {
  let kept: string[] = [];
  for (const day of days) {
    kept.push(backupName(FIRST + day * DAY_MS, day >= incompleteFrom));
    const expired = expiredBackups(kept);
    kept = kept.filter((name) => !expired.includes(name));
  }
  return kept;
}
const everyDay = (count: number) => Array.from({ length: count }, (_, day) => day);

test('a year of backups thins to seven days, four weeks and six months', () => {
  expect(dates(keptAfter(everyDay(365)))).toEqual([
    ...['2026-07-31', '2026-08-31', '2026-09-30', '2026-10-31', '2026-11-30'],
    ...['2026-12-13', '2026-12-20'],
    ...['2026-12-25', '2026-12-26', '2026-12-27', '2026-12-28', '2026-12-29', '2026-12-30', '2026-12-31'],
  ]);
});

test('a shop that was off for years keeps what it had', () => {
  expect(keptAfter([0, 1, 2, 1000])).toHaveLength(4);
});

test('incomplete backups never displace the complete ones', () => {
  const complete = keptAfter(everyDay(400), 3).filter((name) => !name.includes('incomplete'));
  expect(dates(complete)).toEqual(['2026-01-01', '2026-01-02', '2026-01-03']);
});

test('only automatic backups expire', () => {
  const earlier = 'haat-2026-01-01-030000.tgz';
  const others = ['shop.tgz', `${earlier}.copy`, `my-${earlier}`];
  expect(expiredBackups([...others, earlier, 'haat-2026-01-01-090000.tgz'])).toEqual([earlier]);
});
