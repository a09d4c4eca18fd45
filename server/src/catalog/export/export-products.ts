import type { Readable } from 'node:stream';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import type { Db } from '../../platform/database/tables';
import { writeCsv } from '../../platform/tabular/write-csv';
import { productRows } from './product-rows';

/** Audited before the first row is sent, so an interrupted download is logged too. */
export async function exportProducts(db: Db, actor: AuditActor): Promise<Readable> {
  const entry = { action: 'product.export', subjectId: 'products', summary: 'Exported products' } as const;
  await db.transaction().execute((trx) => recordAudit(trx, actor, entry));
  return writeCsv(productRows(db), { datesAsText: true });
}
