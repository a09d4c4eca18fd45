import { sql } from 'kysely';
import type { CheckContext } from './rule';

/** None has been given twice, and no series is about to give one again. */
export async function documentNumbersDoNotRepeat({ db }: CheckContext): Promise<string[]> {
  const { rows } = await sql<{ number: string; uses: number }>`
    select min(number) as number, count(*) as uses
    from documents left join document_series using (kind, year)
    group by kind, year, serial
    having count(*) > 1 or serial >= coalesce(min(next_serial), 1)
    order by kind, year, serial`.execute(db);
  return rows.map(({ number, uses }) =>
    uses > 1
      ? `The number ${number} is on ${uses} documents.`
      : `The number ${number} would be given again, so raise its series' next number.`,
  );
}
