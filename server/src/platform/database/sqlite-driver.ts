/**
 * Kysely's own driver opens deferred transactions on one connection. This one has a writer, which queues and
 * begins immediate transactions, and a reader, which never waits for it.
 */

import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';

const PATIENCE_MS = 10_000;
const KEPT_STATEMENTS = 500;

interface Handle {
  database: Sqlite.Database;
  statements: Map<string, Sqlite.Statement>;
}

/**
 * Waits for another process between tries, where SQLite's `busy_timeout` would block the event loop. Time spent in
 * the queue counts, so that waits do not add up.
 */
async function whenFree<Result>(attempt: () => Result, askedAt = Date.now()): Promise<Result> {
  const deadline = askedAt + PATIENCE_MS;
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

async function open(file: string): Promise<Handle> {
  const database = new Sqlite(file, { timeout: 0 });
  await whenFree(() =>
    database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON'),
  );
  // In KiB. The system caches the file too, so more would only swell the process.
  database.pragma('cache_size = -4000');
  return { database, statements: new Map() };
}

function prepare({ database, statements }: Handle, text: string): Sqlite.Statement {
  const kept = statements.get(text);
  if (kept) return kept;
  if (statements.size >= KEPT_STATEMENTS) statements.clear();
  const statement = database.prepare(text);
  statements.set(text, statement);
  return statement;
}

function run<R>(handle: Handle, { sql, parameters }: CompiledQuery): QueryResult<R> {
  const statement = prepare(handle, sql);
  if (statement.reader) return { rows: statement.all(parameters) as R[] };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

export function sqliteDriver(file: string): Driver {
  let writer: Handle;
  let reader: Handle;
  let queue = Promise.resolve();
  let holder: { connection: DatabaseConnection; leave: () => void } | undefined;

  async function takeTurn(): Promise<() => void> {
    const ahead = queue;
    let leave = (): void => undefined;
    queue = new Promise((resolve) => (leave = resolve));
    await ahead;
    return leave;
  }

  async function runAlone<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (query.query.kind === 'SelectQueryNode') return whenFree(() => run<R>(reader, query));
    const askedAt = Date.now();
    const leave = await takeTurn();
    return whenFree(() => run<R>(writer, query), askedAt).finally(leave);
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
      const leave = await takeTurn();
      holder = { connection, leave };
      await whenFree(() => prepare(writer, 'begin immediate').run(), askedAt);
    },
    async commitTransaction() {
      prepare(writer, 'commit').run();
    },
    async rollbackTransaction() {
      // Some errors, such as a full disk, have rolled back already.
      if (writer.database.inTransaction) prepare(writer, 'rollback').run();
    },
    async releaseConnection(connection) {
      if (holder?.connection !== connection) return;
      holder.leave();
      holder = undefined;
    },
    async destroy() {
      await queue;
      reader.database.close();
      writer.database.close();
    },
  };
}
