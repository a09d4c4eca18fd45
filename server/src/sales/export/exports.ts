import type { Readable } from 'node:stream';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import type { Db } from '../../platform/database/tables';
import { writeCsv } from '../../platform/tabular/write-csv';
import { orderRows } from './order-rows';
import { productRows } from '../../catalog/export/product-rows';

/** Recorded before the first row leaves, so a download that is broken off is in the log too. */
function recordExport(db: Db, actor: AuditActor, kind: 'product' | 'order', filters?: object): Promise<void> {
  return db.transaction().execute((trx) =>
    recordAudit(trx, actor, {
      action: `${kind}.export`,
      subjectId: `${kind}s`,
      summary: `Exported ${kind}s`,
      after: filters,
    }),
  );
}

export async function exportProducts(db: Db, actor: AuditActor): Promise<Readable> {
  await recordExport(db, actor, 'product');
  return writeCsv(productRows(db), { datesAsText: true });
}

export async function exportOrders(db: Db, actor: AuditActor, filters: OrderFilters = {}): Promise<Readable> {
  await recordExport(db, actor, 'order', filters);
  return writeCsv(orderRows(db, filters));
}
