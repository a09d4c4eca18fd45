import type { Dialect } from '../../platform/database/dialect';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { creditInFull } from './credit-notes';
import { activeInvoice, documentsOf } from './documents';
import { lockNumbers, unconfirmedKinds } from './numbering';

/**
 * Credits the invoice of a locked order whose address or lines have changed since it was packed. Packing or
 * dispatching it issues a new one. Call it last, as it takes the lock on document numbers.
 */
export async function withdrawInvoice(trx: Trx, dialect: Dialect, orderId: string): Promise<void> {
  const invoice = activeInvoice(await documentsOf(trx, orderId));
  if (!invoice) return;
  await lockNumbers(trx, dialect);
  // A credit note that waited would leave the wrong invoice in force.
  if ((await unconfirmedKinds(trx)).includes('credit-note')) {
    throw new Refusal(
      409,
      `This change needs a credit note for ${invoice.number}. Confirm the next numbers on the Invoices page first`,
    );
  }
  await creditInFull(trx, dialect, invoice, 'Order changed');
}
