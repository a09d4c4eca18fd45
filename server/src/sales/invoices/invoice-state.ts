import type { Db, Row } from '../../platform/database/tables';
import { documentsOf, activeInvoice } from './documents';

export interface InvoiceState {
  order: Row<'orders'>;
  documents: Row<'documents'>[];
  /** The invoice or receipt in force. */
  invoice: Row<'documents'> | undefined;
  held: boolean;
  /** One of its documents waits for a series' next number to be confirmed. */
  awaitsNumber: boolean;
  /** The goods have been packed or have gone out, with no invoice in force. */
  due: boolean;
}

export async function readInvoiceState(db: Db, orderId: string): Promise<InvoiceState> {
  const { hold, numberingHold, ...order } = await db
    .selectFrom('orders')
    .leftJoin('invoice_holds', 'invoice_holds.order_id', 'orders.id')
    .leftJoin('numbering_holds', 'numbering_holds.order_id', 'orders.id')
    .selectAll('orders')
    .select(['invoice_holds.seq as hold', 'numbering_holds.order_id as numberingHold'])
    .where('orders.id', '=', orderId)
    .executeTakeFirstOrThrow();
  const documents = await documentsOf(db, orderId);
  const invoice = activeInvoice(documents);
  const held = hold !== null;
  // A held invoice stays due if the order goes back to Processing.
  const sent = held || order.status === 'Dispatched' || order.status === 'Delivered';
  return { order, documents, invoice, held, awaitsNumber: numberingHold !== null, due: sent && !invoice };
}
