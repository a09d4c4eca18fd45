/**
 * Kysely's own driver has one pool, and waits for ever on a stalled server. This one keeps some connections for lone
 * statements, so pages are served while transactions wait for locks, and it closes a connection that does not answer.
 */

import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import { Pool, TypeOverrides, types, type PoolClient, type QueryConfig, type QueryResult as Reply } from 'pg';
import { isByKey } from './by-key';
import { openTransaction, type OpenTransaction } from './postgres-transaction';
import type { Timeouts } from './timeouts';

const POOL_SIZES = { transactions: 6, statements: 4 };
const CONNECT_TIMEOUT_MS = 10_000;
/** A new connection must prepare every statement again. Some networks silently drop one that is idle for four minutes. */
const KEEP_IDLE_MS = 3 * 60_000;
/** A prepared statement lasts as long as its connection, so only this many short ones are prepared. */
const MAX_PREPARED = { statements: 300, parameters: 160 };
/** PostgreSQL's refusal of a prepared `select *` whose table has since gained a column. */
const RESULT_TYPE_CHANGED = '0A000';

/** A time-out that the operator has set, in the URL or in PostgreSQL, is kept. */
const SET_TIMEOUTS = `select name, coalesce(nullif(setting, '0'), wanted)::integer as ms,
    set_config(name, coalesce(nullif(setting, '0'), wanted), false)
  from pg_settings join (
    values ('lock_timeout', $1), ('statement_timeout', $2), ('idle_in_transaction_session_timeout', $3)
  ) as defaults (name, wanted) using (name)`;

function createPool(url: string, max: number): Pool {
  const parsers = new TypeOverrides();
  // The stated limits keep every bigint inside JavaScript's exact integers.
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    types: parsers,
    max,
    pipeline: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: KEEP_IDLE_MS,
  });
  // A lost connection fails its query and leaves the pool. Without a listener, the event would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** pg's `query_timeout` would leave the statements running. Each waits for those before it, and has `ms` of its own. */
async function queryWithin(
  ms: number,
  client: PoolClient,
  statements: QueryConfig[],
): Promise<QueryResult<unknown>> {
  const { stream } = client.connection;
  const timer = setTimeout(() => stream.destroy(), ms);
  // One write to the socket costs more than a small statement.
  stream.cork();
  const replies = statements.map((statement) => client.query(statement).finally(() => timer.refresh()));
  stream.uncork();
  await Promise.allSettled(replies);
  clearTimeout(timer);
  const { command, rowCount, rows } = (await Promise.all(replies)).at(-1) as Reply;
  const writes = ['INSERT', 'UPDATE', 'DELETE'].includes(command);
  return { rows, numAffectedRows: writes ? BigInt(rowCount ?? 0) : undefined };
}

export function postgresDriver(url: string, timeouts: Timeouts): Driver {
  const transactions = createPool(url, POOL_SIZES.transactions);
  const statements = createPool(url, POOL_SIZES.statements);
  const replyTimeouts = new WeakMap<PoolClient, number>();
  const inTransaction = new Map<DatabaseConnection, OpenTransaction & { client: PoolClient }>();

  const names = new Map<string, string>();

  /** With a name, a connection parses and plans the statement once. */
  function nameOf(text: string, parameterCount: number): string | undefined {
    // Text without parameters may hold several statements, as a migration's does.
    const fits =
      (parameterCount > 0 || text.startsWith('select ')) && parameterCount <= MAX_PREPARED.parameters;
    if (fits && names.size < MAX_PREPARED.statements && !names.has(text))
      names.set(text, `haat_${names.size}`);
    return names.get(text);
  }

  async function run(client: PoolClient, ...list: QueryConfig[]): Promise<QueryResult<unknown>> {
    try {
      return await queryWithin(replyTimeouts.get(client) ?? CONNECT_TIMEOUT_MS, client, list);
    } catch (error) {
      if ((error as { code?: string }).code === RESULT_TYPE_CHANGED) await client.end();
      // pg's stack starts at the socket, and would not say whose query failed.
      Error.captureStackTrace(error as Error);
      throw error;
    }
  }

  async function connect(pool: Pool): Promise<PoolClient> {
    const client = await pool.connect();
    if (replyTimeouts.has(client)) return client;
    try {
      const values = [timeouts.lock, timeouts.statement, timeouts.idle];
      const set = (await run(client, { text: SET_TIMEOUTS, values })).rows as { name: string; ms: number }[];
      const statementMs = set.find(({ name }) => name === 'statement_timeout')?.ms ?? timeouts.statement;
      replyTimeouts.set(client, statementMs + timeouts.silence);
      return client;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  async function execute(
    connection: DatabaseConnection,
    { sql: text, parameters }: CompiledQuery,
  ): Promise<QueryResult<unknown>> {
    const open = inTransaction.get(connection);
    // Transactions find their rows by key. A lone statement may be a search, whose best plan depends on its values.
    const name = open || isByKey(text) ? nameOf(text, parameters.length) : undefined;
    const statement = { text, values: [...parameters], name };
    if (open) return open.execute(statement);
    const client = await connect(statements);
    return run(client, statement).finally(() => client.release());
  }

  return {
    init: () => Promise.resolve(),
    async acquireConnection() {
      const connection: DatabaseConnection = {
        executeQuery: <Row>(query: CompiledQuery) => execute(connection, query) as Promise<QueryResult<Row>>,
        streamQuery() {
          throw new Error('A stream would hold the connection. Read keyset pages instead.');
        },
      };
      return connection;
    },
    async beginTransaction(connection, settings) {
      const client = await connect(transactions);
      inTransaction.set(connection, { client, ...openTransaction((list) => run(client, ...list), settings) });
    },
    async commitTransaction(connection) {
      await inTransaction.get(connection)?.commit();
    },
    async rollbackTransaction(connection) {
      const open = inTransaction.get(connection);
      // Closing the connection rolls back too, and the caller gets the original error.
      await open?.rollBack().catch(() => open.client.end());
    },
    async releaseConnection(connection) {
      inTransaction.get(connection)?.client.release();
      inTransaction.delete(connection);
    },
    async destroy() {
      await Promise.all([transactions.end(), statements.end()]);
    },
  };
}
