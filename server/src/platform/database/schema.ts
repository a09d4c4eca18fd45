import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { runMigrations } from './migrate';
import { sqliteDialect } from './sqlite';
import type { Tables } from './tables';

export interface Table {
  name: string;
  columns: string[];
  primaryKey: string[];
  /** The primary key, if it is one integer, and so may count up. */
  counter?: string;
}

export interface Schema {
  /** Each comes after those that it refers to. */
  tables: Table[];
  /** Views and search indexes, which hold nothing of their own. */
  derived: { name: string; type: 'view' | 'virtual' }[];
}

function describeTable(database: Sqlite.Database, name: string): Table {
  const columns = database
    .prepare<[string], { name: string; type: string; pk: number }>('select * from pragma_table_info(?)')
    .all(name);
  const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  return {
    name,
    columns: columns.map((column) => column.name),
    primaryKey: key.map((column) => column.name),
    counter: key.length === 1 && key[0]?.type.toLowerCase() === 'integer' ? key[0].name : undefined,
  };
}

function parentsFirst(database: Sqlite.Database, names: string[]): string[] {
  const parentsOf = database
    .prepare<[string], string>('select "table" from pragma_foreign_key_list(?)')
    .pluck();
  const ordered: string[] = [];
  while (ordered.length < names.length) {
    const ready = names.filter(
      (name) =>
        !ordered.includes(name) &&
        parentsOf.all(name).every((parent) => parent === name || ordered.includes(parent)),
    );
    if (ready.length === 0) throw new Error('Some tables refer to each other in a circle');
    ordered.push(...ready);
  }
  return ordered;
}

/**
 * What those migrations build, read from a scratch database that has run them. So a new table needs no change
 * here, a backup can be judged before the shop is opened, and another program's tables are never touched.
 */
export async function schemaAfter(migrations: string[]): Promise<Schema> {
  const database = new Sqlite(':memory:');
  try {
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
    await runMigrations(db, sqliteDialect(':memory:'), migrations);
    const all = database
      .prepare<[], { name: string; type: string }>(
        `select name, type from pragma_table_list where name not glob 'sqlite_*' order by name`,
      )
      .all();
    const names = all.filter(({ type }) => type === 'table').map(({ name }) => name);
    return {
      tables: parentsFirst(database, names).map((name) => describeTable(database, name)),
      derived: all.flatMap(({ name, type }) =>
        type === 'view' || type === 'virtual' ? [{ name, type }] : [],
      ),
    };
  } finally {
    database.close();
  }
}
