import type { Dialect as KyselyDialect, RawBuilder } from 'kysely';
import type { Commits } from './commits';
import type { Db, Trx } from './tables';

/** The database as it was at one moment. It only reads, and no writer waits for it. */
export interface Snapshot {
  db: Db;
  /** Every row of a table, never all in memory at once. Only one table is read at a time. */
  rowsOf(table: string, orderBy: string[]): AsyncIterable<Record<string, unknown>>;
}

export type BulkRow = Record<string, string | number | null>;

/** Rows that all have the same columns. */
export type BulkRows = readonly BulkRow[];

/** Rows that are ready to be written, as by `insertBulk` or `updateBulk`. Each also gets the `shared` columns. */
export interface StagedRows {
  insert(trx: Trx, shared?: BulkRow): Promise<void>;
  update(trx: Trx, shared?: BulkRow): Promise<void>;
  discard(): Promise<void>;
}

/**
 * All that differs between the two databases. Locks last until the transaction ends. To rule out deadlocks they
 * are taken in this order: named locks, users, orders, products, the named lock on a mobile's offers, order counts,
 * offers, and last of all the named lock on document numbers.
 */
export interface Dialect {
  kysely: KyselyDialect;
  commits: Commits;
  /** The column type of a primary key that counts up. */
  sequenceType: RawBuilder<unknown>;
  lock(trx: Trx, name: string): Promise<void>;
  /** Ends a `select` that locks the rows that it reads, as `lockRows` would. */
  lockClause: RawBuilder<unknown>;
  lockRows(trx: Trx, table: 'users' | 'orders' | 'products', ids: string[]): Promise<void>;
  /**
   * Has the rest of the transaction use an index wherever one serves. PostgreSQL would otherwise read a small table
   * whole, and keep that plan while a rush of orders makes the table large.
   */
  planByKey(trx: Trx): Promise<void>;
  /**
   * Wraps a transaction that will lock these rows. Those that want the same row wait here, where they hold no
   * connection, so one contended row cannot use up the pool.
   */
  queueForRows<Result>(ids: string[], transaction: () => Promise<Result>): Promise<Result>;
  /** Lets a request's transaction wait for slow work between its statements, such as writing many files. */
  allowPauses(trx: Trx): Promise<void>;
  /** The `seq` of the next order, which its id is made from. */
  nextOrderNumber(trx: Trx): Promise<number>;
  snapshot<Result>(db: Db, work: (snapshot: Snapshot) => Promise<Result>): Promise<Result>;
  hasTable(db: Db, table: string): Promise<boolean>;
  /** For rows that came with their own numbers. Does nothing if the column does not count up. */
  continueSequence(trx: Trx, table: string, column: string): Promise<void>;
  /** Raises the memory limits of a transaction that will write very many rows. Returns a function that restores them. */
  makeRoom(trx: Trx): Promise<() => Promise<void>>;
  /** For thousands of rows, in their order. It skips the query builder, which would cost more than the writing. */
  insertBulk(trx: Trx, table: string, rows: BulkRows): Promise<void>;
  /** The same, for updates. Each row has an `id`, and sets its other columns in the stored row with that id. */
  updateBulk(trx: Trx, table: string, rows: BulkRows): Promise<void>;
  /** Prepares rows before the transaction, so that it holds its lock for less time. The caller ends with `discard`. */
  stage(db: Db, table: string, rows: BulkRows): Promise<StagedRows>;
}

export type BulkWriting = Pick<Dialect, 'makeRoom' | 'insertBulk' | 'updateBulk' | 'stage'>;
