/** How each database tells which transactions have committed, without making any of them wait for another. */

import { sql, type RawBuilder } from 'kysely';
import type { Db } from './tables';

/** Every transaction numbered below `next` has ended, except those still `open`. */
export interface Horizon {
  next: number;
  open: number[];
}

export interface Commits {
  /** The type of a column that fills itself with its writer's number. */
  writerType: RawBuilder<unknown>;
  /** That column's value in a new table's first row: above any in a table that a restore has dropped. */
  firstWriter(): RawBuilder<unknown>;
  horizon(db: Db): Promise<Horizon>;
}

/** SQLite has one writer at a time, so rows commit in the order of their numbers. */
export const sqliteCommits: Commits = {
  writerType: sql`integer primary key`,
  firstWriter: () => sql.lit(Date.now() * 1_000),
  async horizon(db) {
    const last = db.selectFrom('product_changes').select((eb) => eb.fn.max('writer').as('writer'));
    return { next: (await last.executeTakeFirstOrThrow()).writer + 1, open: [] };
  },
};

/** Writers commit in any order, and a snapshot names those that have not yet. */
export const postgresCommits: Commits = {
  writerType: sql`bigint not null default pg_current_xact_id()::text::bigint`,
  firstWriter: () => sql`default`,
  async horizon(db) {
    const now = db.selectNoFrom(sql<string>`pg_current_snapshot()::text`.as('snapshot'));
    const [, next, open] = (await now.executeTakeFirstOrThrow()).snapshot.split(':');
    return { next: Number(next), open: open ? open.split(',').map(Number) : [] };
  },
};
