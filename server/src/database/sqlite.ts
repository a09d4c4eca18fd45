import { sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Dialect } from './dialect';
import { sqliteDriver } from './sqlite-driver';

export function sqliteDialect(file: string): Dialect {
  return {
    kysely: {
      createDriver: () => sqliteDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    sequenceType: sql`integer primary key`,
    // A transaction is already the database's only writer.
    lock: () => Promise.resolve(),
    lockRows: () => Promise.resolve(),
    async nextOrderNumber(trx) {
      const last = await trx
        .selectFrom('orders')
        .select('seq')
        .orderBy('seq', 'desc')
        .limit(1)
        .executeTakeFirst();
      return (last?.seq ?? 0) + 1;
    },
  };
}
