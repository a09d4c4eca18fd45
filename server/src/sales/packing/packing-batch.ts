import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import type { Db } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { IssuedDocument, Seller } from '../invoices/document';
import { activeInvoice, documentsOf, withLines } from '../invoices/documents';
import { readSeller } from '../invoices/seller';
import { getOrder, type Actor } from '../orders/orders';

export interface Parcel {
  order: Order;
  /** Only the one in force. A credited invoice must never go into a parcel. */
  invoice: IssuedDocument | undefined;
}

export interface PackingBatch {
  seller: Seller;
  parcels: Parcel[];
  /** Orders that were asked for, and are no longer on their way. */
  closed: Order[];
}

export async function readPackingBatch(db: Db, ids: string[], actor: Actor): Promise<PackingBatch> {
  const batch: PackingBatch = { seller: (await readSeller(db)).seller, parcels: [], closed: [] };
  for (const id of new Set(ids)) {
    const order = await getOrder(db, id, actor);
    if (STATUS_RULES[order.orderStatus].onItsWay) {
      const invoice = activeInvoice(await documentsOf(db, id));
      batch.parcels.push({ order, invoice: invoice && (await withLines(db, invoice)) });
    } else batch.closed.push(order);
  }
  if (batch.parcels.length === 0)
    throw new Refusal(409, 'None of these orders is open, so there is nothing to pack');
  return batch;
}
