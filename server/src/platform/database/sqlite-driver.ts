/**
 * Written here because Kysely's driver has one connection and deferred transactions, which fail under a second process.
 * This one has a writer, which queues immediate transactions, and a reader, which never waits for the writer.
 *
 * better-sqlite3 stays, though it compiles where its binary cannot be downloaded. Of the drivers for Node 20 that ship
 * theirs, libsql is half as fast on single rows, and @photostructure/sqlite cuts text at a NUL and gives a failed read
 * no error code.
 */

import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import { LRUCache } from 'lru-cache';

const BUSY_TIMEOUT_MS = 10_000;
const MAX_STATEMENTS = 500;

interface Prepared {
  statement: Sqlite.Statement;
  /** With these, the statement gives each row as an array. */
  columns?: string[];
}

interface Handle {
  database: Sqlite.Database;
  statements: LRUCache<string, Prepared>;
}

/**
 * Waits for another process between tries, where SQLite's `busy_timeout` would block the event loop. Time spent in
 * the queue counts, so that waits do not add up.
 */
async function retryWhileBusy<Result>(attempt: () => Result, askedAt = Date.now()): Promise<Result> {
  const deadline = askedAt + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const busy = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
      if (!busy || Date.now() > deadline) throw error;
      await pause(1 + Math.random() * 9);
    }
  }
}

/** better-sqlite3 makes arrays much faster than objects. A migration could change the columns of a `*`. */
function prepare(database: Sqlite.Database, text: string): Prepared {
  const statement = database.prepare(text);
  if (!statement.reader || text.includes('*')) return { statement };
  return { statement: statement.raw(), columns: statement.columns().map(({ name }) => name) };
}

function toRow(columns: string[], values: unknown[]): object {
  const row: Record<string, unknown> = {};
  columns.forEach((name, at) => (row[name] = values[at]));
  return row;
}

async function open(file: string): Promise<Handle> {
  const database = new Sqlite(file, { timeout: 0 });
  await retryWhileBusy(() =>
    database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON'),
  );
  // In KiB. The operating system caches the file too, so a larger cache would only use more memory.
  database.pragma('cache_size = -4000');
  const statements = new LRUCache<string, Prepared>({
    max: MAX_STATEMENTS,
    memoMethod: (text) => prepare(database, text),
  });
  return { database, statements };
}

function run<R>(handle: Handle, { sql, parameters }: CompiledQuery): QueryResult<R> {
  const { statement, columns } = handle.statements.memo(sql);
  if (!statement.reader) return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  const rows = statement.all(parameters);
  return { rows: (columns ? rows.map((values) => toRow(columns, values as unknown[])) : rows) as R[] };
}

export function sqliteDriver(file: string): Driver {
  let writer: Handle;
  let reader: Handle;
  let queue = Promise.resolve();
  let holder: { connection: DatabaseConnection; release: () => void } | undefined;

  async function acquireWriter(): Promise<() => void> {
    const ahead = queue;
    let release = (): void => undefined;
    queue = new Promise((resolve) => (release = resolve));
    await ahead;
    return release;
  }

  async function runAlone<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (query.query.kind === 'SelectQueryNode') return retryWhileBusy(() => run<R>(reader, query));
    const askedAt = Date.now();
    const release = await acquireWriter();
    return retryWhileBusy(() => run<R>(writer, query), askedAt).finally(release);
  }

  return {
    async init() {
      writer = await open(file);
      reader = await open(file);
    },
    async acquireConnection() {
      const connection: DatabaseConnection = {
        executeQuery: async (query) =>
          holder?.connection === connection ? run(writer, query) : runAlone(query),
        streamQuery() {
          throw new Error('A stream would hold the connection. Read keyset pages instead.');
        },
      };
      return connection;
    },
    async beginTransaction(connection) {
      const askedAt = Date.now();
      const release = await acquireWriter();
      holder = { connection, release };
      await retryWhileBusy(() => writer.statements.memo('begin immediate').statement.run(), askedAt);
    },
    async commitTransaction() {
      writer.statements.memo('commit').statement.run();
    },
    async rollbackTransaction() {
      // Some errors, such as a full disk, have rolled back already.
      if (writer.database.inTransaction) writer.statements.memo('rollback').statement.run();
    },
    async releaseConnection(connection) {
      if (holder?.connection !== connection) return;
      holder.release();
      holder = undefined;
    },
    async destroy() {
      await queue;
      reader.database.close();
      writer.database.close();
    },
  };
}
