import { CompiledQuery, sql } from 'kysely';
import type { BulkRows, BulkWriting, StagedRows } from './dialect';
import { newId } from './ids';
import { batchesOf } from './rows';
import { stageInMemory } from './stage-in-memory';
import type { Db } from './tables';

const ROWS_PER_STATEMENT = 200;
const MIN_STAGED_ROWS = 1_000;
/** In kibibytes. With less, a large transaction writes the same index pages to the log again and again. */
const BULK_CACHE = 40_000;

function setsOf(columns: string[]): string[] {
  return columns.filter((column) => column !== 'id').map((column) => `${column} = given.${column}`);
}

/** Full batches share one text, and so one prepared statement. */
async function runWithValues(
  db: Db,
  rows: BulkRows,
  statement: (columns: string[], values: string) => string,
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const tuple = `(${columns.map(() => '?').join()})`;
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
    const parameters: unknown[] = [];
    for (const row of batch) for (const column of columns) parameters.push(row[column]);
    const text = statement(columns, `values ${batch.map(() => tuple).join()}`);
    await db.executeQuery(CompiledQuery.raw(text, parameters));
  }
}

/**
 * Handing values to SQLite takes twice as long as storing them. A temporary table takes them without the shop's
 * write lock, and belongs to the driver's one writing connection, where the transaction finds it.
 */
async function inTemporaryTable(db: Db, table: string, rows: BulkRows): Promise<StagedRows> {
  const staged = `temp.staged_${newId()}`;
  const columns = Object.keys(rows[0] ?? {});
  const run = async (on: Db, text: string, values: object = {}): Promise<void> =>
    void (await on.executeQuery(CompiledQuery.raw(text, Object.values(values))));
  await run(db, `create table ${staged} (${columns.join()})`);
  await runWithValues(db, rows, (_columns, values) => `insert into ${staged} ${values}`);
  return {
    insert(trx, shared = {}) {
      const others = Object.keys(shared);
      const select = `select ${[...columns, ...others.map(() => '?')].join()} from ${staged} order by rowid`;
      return run(
        trx,
        `insert or rollback into ${table} (${[...columns, ...others].join()}) ${select}`,
        shared,
      );
    },
    update(trx, shared = {}) {
      const sets = [...setsOf(columns), ...Object.keys(shared).map((column) => `${column} = ?`)];
      return run(
        trx,
        `update or rollback ${table} set ${sets.join()} from ${staged} as given where ${table}.id = given.id`,
        shared,
      );
    },
    discard: () => run(db, `drop table ${staged}`),
  };
}

export const sqliteBulk: BulkWriting = {
  async makeRoom(trx) {
    const setCache = async (size: number): Promise<void> =>
      void (await sql`pragma cache_size = ${sql.lit(size)}`.execute(trx));
    const { rows } = await sql<{ cache_size: number }>`pragma cache_size`.execute(trx);
    await setCache(-BULK_CACHE);
    return () => setCache(rows[0]?.cache_size ?? -BULK_CACHE);
  },
  // With `or rollback`, SQLite keeps no journal for each statement. A failure ends the transaction in any case.
  insertBulk: (trx, table, rows) =>
    runWithValues(
      trx,
      rows,
      (columns, values) => `insert or rollback into ${table} (${columns.join()}) ${values}`,
    ),
  updateBulk: (trx, table, rows) =>
    runWithValues(
      trx,
      rows,
      (columns, values) => `with given (${columns.join()}) as (${values})
        update or rollback ${table} set ${setsOf(columns).join()} from given where ${table}.id = given.id`,
    ),
  // Inside a transaction the lock is held already, and there is nothing to gain.
  stage: async (db, table, rows) =>
    rows.length < MIN_STAGED_ROWS || db.isTransaction
      ? stageInMemory(sqliteBulk, table, rows)
      : inTemporaryTable(db, table, rows),
};
