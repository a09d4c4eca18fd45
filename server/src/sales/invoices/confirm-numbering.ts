import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Numbering } from '@haat/shared-contracts/invoices/documents';
import type { NumberingInput } from '@haat/shared-contracts/invoices/inputs';
import type { AuditActor } from '../../core/audit/record-audit';
import type { Runtime } from '../../platform/runtime/runtime';
import { raiseNumbering, readNumbering } from './numbering';
import { settleDocuments } from './settle-documents';

/** Each order has its own transaction, because an order is locked before the numbers are. */
async function issueWaitingDocuments({ db, dialect }: Runtime): Promise<void> {
  const waiting = await db
    .selectFrom('numbering_holds')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select('order_id')
    .orderBy('orders.seq')
    .execute();
  for (const { order_id } of waiting) {
    await db.transaction().execute(async (trx) => {
      await dialect.lockRows(trx, 'orders', [order_id]);
      await settleDocuments(trx, dialect, order_id);
    });
  }
}

/** Sets the next numbers, and then issues whatever has waited for them since a restore. */
export async function confirmNumbering(
  runtime: Runtime,
  input: NumberingInput,
  actor: AuditActor,
  basedOn: BasedOn | undefined,
): Promise<Numbering> {
  await raiseNumbering(runtime, input, actor, basedOn);
  await issueWaitingDocuments(runtime);
  return readNumbering(runtime.db);
}
