/** How often each query was searched for, by day. Nothing says who searched. */

import { LIMITS } from '@haat/shared-contracts/limits';
import type { SearchCount, SearchReport } from '@haat/shared-contracts/search/search-report';
import { sql } from 'kysely';
import { DAY_MS, INDIA_OFFSET_MS } from '../../platform/database/india-time';
import { searchText } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { looksPersonal } from './looks-personal';

export const MAX_QUERIES_A_DAY = 2_000;
const MAX_QUERY_LENGTH = 60;
const REPORT_LENGTH = 100;
const ROWS_PER_INSERT = 500;

/** What each process has counted and not yet written. */
const unwritten = new WeakMap<Db, Map<string, Row<'search_counts'>>>();

/** Days since 1970, in India. */
function today(): number {
  return Math.floor((Date.now() + INDIA_OFFSET_MS) / DAY_MS);
}

export function countSearch({ db }: Runtime, query: string, foundNothing: boolean): void {
  const words = searchText(query).replace(/\s+/g, ' ').trim();
  if (!words || words.length > MAX_QUERY_LENGTH || looksPersonal(words)) return;
  const batch = unwritten.get(db) ?? new Map<string, Row<'search_counts'>>();
  unwritten.set(db, batch);
  const day = today();
  const row = batch.get(`${day} ${words}`) ?? { day, words, searches: 0, found_nothing: 0 };
  if (row.searches === 0 && batch.size >= MAX_QUERIES_A_DAY) return;
  row.searches++;
  row.found_nothing += Number(foundNothing);
  batch.set(`${day} ${words}`, row);
}

/** Writes this process's counts, and removes the old and each day's rarest. A batch that fails is lost. */
export async function writeSearchCounts({ db, dialect }: Runtime): Promise<void> {
  const rows = [...(unwritten.get(db)?.values() ?? [])];
  unwritten.delete(db);
  const firstKept = today() - LIMITS.searchReportDays + 1;
  const expired = db.selectFrom('search_counts').select('day').where('day', '<', firstKept).limit(1);
  if (rows.length === 0 && !(await expired.executeTakeFirst())) return;
  await db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'search-counts');
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
      await trx
        .insertInto('search_counts')
        .values(rows.slice(start, start + ROWS_PER_INSERT))
        .onConflict((conflict) =>
          conflict.columns(['day', 'words']).doUpdateSet({
            searches: sql`search_counts.searches + excluded.searches`,
            found_nothing: sql`search_counts.found_nothing + excluded.found_nothing`,
          }),
        )
        .execute();
    }
    await trx.deleteFrom('search_counts').where('day', '<', firstKept).execute();
    for (const day of new Set(rows.map((row) => row.day))) {
      const ofDay = trx.selectFrom('search_counts').select('words').where('day', '=', day);
      const kept = ofDay.orderBy('searches', 'desc').orderBy('words').limit(MAX_QUERIES_A_DAY);
      await trx.deleteFrom('search_counts').where('day', '=', day).where('words', 'not in', kept).execute();
    }
  });
}

export async function searchReport(runtime: Runtime, days: number): Promise<SearchReport> {
  await writeSearchCounts(runtime);
  async function topBy(column: 'searches' | 'found_nothing'): Promise<SearchCount[]> {
    const rows = await runtime.db
      .selectFrom('search_counts')
      .select(({ fn }) => ['words', fn.sum(column).as('count')])
      .where('day', '>', today() - days)
      .where(column, '>', 0)
      .groupBy('words')
      .orderBy('count', 'desc')
      .orderBy('words')
      .limit(REPORT_LENGTH)
      .execute();
    return rows.map(({ words, count }) => ({ words, count: Number(count) }));
  }
  return { days, frequent: await topBy('searches'), foundNothing: await topBy('found_nothing') };
}
