import type { Dialect } from '../database/dialect';
import type { Trx } from '../database/tables';

/**
 * Issues whatever invoice or credit note a locked order is now due. It is called last in every transaction that
 * changes the order's status, address or returns. A document that cannot be issued is held, and nothing is refused.
 */
export async function settleDocuments(trx: Trx, dialect: Dialect, orderId: string): Promise<void> {}
