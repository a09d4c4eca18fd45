import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteAdapter, SqliteDialect, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { sqliteCommits } from './commits';
import type { Dialect, Snapshot } from './dialect';
import { sqliteBulk } from './sqlite-bulk';
import { sqliteDriver } from './sqlite-driver';
import type { Tables } from './tables';

/** On a connection of its own, because the shop's transactions are all writers. */
async function snapshotOf<Result>(
  file: string,
  work: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  const database = new Sqlite(file, { readonly: true });
  const reader = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  try {
    return await reader.transaction().execute((db) =>
      work({
        db,
        rowsOf(table, orderBy) {
          const all = db.selectFrom(sql`${sql.id(table)}`.as('all_rows')).selectAll();
          return orderBy
            .reduce((query, column) => query.orderBy(sql.id(column)), all)
            .stream() as AsyncIterable<Record<string, unknown>>;
        },
      }),
    );
  } finally {
    await reader.destroy();
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    kysely: {
      createDriver: () => sqliteDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    commits: sqliteCommits,
    sequenceType: sql`integer primary key`,
    // A transaction is already the database's only writer.
    lock: () => Promise.resolve(),
    lockClause: sql``,
    lockRows: () => Promise.resolve(),
    planByKey: () => Promise.resolve(),
    queueForRows: (_ids, transaction) => transaction(),
    allowPauses: () => Promise.resolve(),
    async nextOrderNumber(trx) {
      const last = await trx
        .selectFrom('orders')
        .select('seq')
        .orderBy('seq', 'desc')
        .limit(1)
        .executeTakeFirst();
      return (last?.seq ?? 0) + 1;
    },
    snapshot: (_db, work) => snapshotOf(file, work),
    async hasTable(db, table) {
      const found = db.selectNoFrom(
        sql<number>`exists (select 1 from sqlite_schema where type = 'table' and name = ${table})`.as(
          'found',
        ),
      );
      return (await found.executeTakeFirstOrThrow()).found === 1;
    },
    // SQLite counts on from the highest number in the table.
    continueSequence: () => Promise.resolve(),
    ...sqliteBulk,
  };
}
