import type { Dialect as KyselyDialect, RawBuilder } from 'kysely';
import type { Trx } from './tables';

/**
 * All that differs between the two databases. Locks last until the transaction ends. To rule out deadlocks they
 * are taken in this order: named locks, users, orders, products.
 */
export interface Dialect {
  kysely: KyselyDialect;
  /** The column type of a primary key that counts up. */
  sequenceType: RawBuilder<unknown>;
  lock(trx: Trx, name: string): Promise<void>;
  lockRows(trx: Trx, table: 'users' | 'orders' | 'products', ids: string[]): Promise<void>;
  /** The `seq` of the next order, which its id is made from. */
  nextOrderNumber(trx: Trx): Promise<number>;
}
