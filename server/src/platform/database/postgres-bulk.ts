import { sql, type RawBuilder } from 'kysely';
import type { BulkRows, BulkWriting } from './dialect';
import { batchesOf } from './rows';
import { stageInMemory } from './stage-in-memory';

const ROWS_PER_STATEMENT = 2_000;

/** One parameter holds all the rows, and the table's own row type gives each column its type. */
function given(table: string, rows: BulkRows): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(rows)}) as given`;
}

export const postgresBulk: BulkWriting = {
  async makeRoom(trx) {
    await sql`set local work_mem = '32MB'`.execute(trx);
    // The setting ends with the transaction.
    return () => Promise.resolve();
  },
  async insertBulk(trx, table, rows) {
    for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
      const columns = sql.join(Object.keys(batch[0] ?? {}).map((column) => sql.id(column)));
      await sql`insert into ${sql.id(table)} (${columns}) select ${columns} from ${given(table, batch)}`.execute(
        trx,
      );
    }
  },
  async updateBulk(trx, table, rows) {
    for (const batch of batchesOf(rows, ROWS_PER_STATEMENT)) {
      const sets = Object.keys(batch[0] ?? {})
        .filter((column) => column !== 'id')
        .map((column) => sql`${sql.id(column)} = given.${sql.id(column)}`);
      await sql`update ${sql.id(table)} as stored set ${sql.join(sets)}
        from ${given(table, batch)} where stored.id = given.id`.execute(trx);
    }
  },
  // In PostgreSQL a long transaction does not block other writers, so there is nothing to prepare.
  stage: async (_db, table, rows) => stageInMemory(postgresBulk, table, rows),
};
