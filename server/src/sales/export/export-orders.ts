import type { Readable } from 'node:stream';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import type { Db } from '../../platform/database/tables';
import { writeCsv } from '../../platform/tabular/write-csv';
import { orderRows } from './order-rows';

/** Audited before the first row is sent, so an interrupted download is logged too. */
export async function exportOrders(db: Db, actor: AuditActor, filters: OrderFilters = {}): Promise<Readable> {
  const entry = { action: 'order.export', subjectId: 'orders', summary: 'Exported orders' } as const;
  await db.transaction().execute((trx) => recordAudit(trx, actor, { ...entry, after: filters }));
  return writeCsv(orderRows(db, filters));
}
