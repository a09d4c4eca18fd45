import { CompiledQuery, sql } from 'kysely';
import type { BulkRows, Dialect } from './dialect';
import { batchesOf } from './rows';
import type { Trx } from './tables';

const ROWS_PER_STATEMENT = 200;
/** In kibibytes. With less, a large transaction writes the same index pages to the log again and again. */
const BULK_CACHE = 40_000;

/** Full batches share one text, and so one prepared statement. */
async function runWithValues(
  trx: Trx,
  rows: BulkRows,
  statement: (columns: string[], values: string) => string,
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const tuple = `(${columns.map(() => '?').join()})`;
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
    const parameters: unknown[] = [];
    for (const row of batch) for (const column of columns) parameters.push(row[column]);
    const text = statement(columns, `values ${batch.map(() => tuple).join()}`);
    await trx.executeQuery(CompiledQuery.raw(text, parameters));
  }
}

export const sqliteBulk: Pick<Dialect, 'makeRoom' | 'insertBulk' | 'updateBulk'> = {
  async makeRoom(trx) {
    const setCache = async (size: number): Promise<void> =>
      void (await sql`pragma cache_size = ${sql.lit(size)}`.execute(trx));
    const { rows } = await sql<{ cache_size: number }>`pragma cache_size`.execute(trx);
    await setCache(-BULK_CACHE);
    return () => setCache(rows[0]?.cache_size ?? -BULK_CACHE);
  },
  // `or rollback` spares each statement a journal of its own. A failure ends the transaction in any case.
  insertBulk: (trx, table, rows) =>
    runWithValues(
      trx,
      rows,
      (columns, values) => `insert or rollback into ${table} (${columns.join()}) ${values}`,
    ),
  updateBulk: (trx, table, rows) =>
    runWithValues(trx, rows, (columns, values) => {
      const sets = columns.filter((column) => column !== 'id').map((column) => `${column} = given.${column}`);
      return `with given (${columns.join()}) as (${values})
        update or rollback ${table} set ${sets.join()} from given where ${table}.id = given.id`;
    }),
};
