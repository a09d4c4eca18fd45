import type { Order } from '@haat/shared-contracts/orders/order';
import type { Trx } from '../database/tables';

export interface DomainEvents {
  /** A product, its variants or its pictures were added, edited, archived or restored. */
  'product.changed': { productIds: readonly string[] };
  'stock.changed': { productIds: readonly string[] };
  /** A category or sub-category was renamed, removed or given another tax rule. */
  'category.changed': { id: string };
  /** A sale was added, edited or deleted. Its start and its end raise nothing. */
  'sale.changed': { id: string };
  /** A collection was edited or deleted. */
  'collection.changed': { id: string };
  /** 'Prices include tax' was switched, or the shop began or ceased to collect tax. */
  'tax.changed': { cause: 'prices-include-tax' | 'gstin' };
  'order.placed': { order: Order };
  'order.status-changed': { order: Order };
  /** Its items, address, tracking, parcel state or returns changed. */
  'order.changed': { orderId: string };
  'order.tracking-changed': { order: Order };
  /** An account has taken over orders of a guest, who is removed if that leaves them with none. */
  'orders.claimed': { guestId: string; userId: string; orderIds: string[]; guestRemoved: boolean };
  'user.deleted': { userId: string };
}

/** A listener runs in the transaction of the event's cause, so one that throws undoes the whole change. */
export type Listeners = {
  [Name in keyof DomainEvents]?: (trx: Trx, event: DomainEvents[Name]) => Promise<unknown>;
};
