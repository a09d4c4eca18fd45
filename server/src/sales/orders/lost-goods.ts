/** Cancelling a lost parcel writes its goods off. These moves name no order, so they do not count as sales. */

import type { OrderEvent } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { moveStock } from '../../catalog/stock/stock-ledger';
import type { Db, Trx } from '../../platform/database/tables';
import { stockMovesOf } from './stock-moves';

/** The caller has locked the products, and has put the order's goods back in stock. */
export function writeOff(trx: Trx, order: Order, actorId: string): Promise<void> {
  return moveStock(trx, stockMovesOf(order, 'out'), 'lost', actorId);
}

/** For a parcel that has turned up. The caller has locked the products. */
export function undoWriteOff(trx: Trx, order: Order, actorId: string): Promise<void> {
  return moveStock(trx, stockMovesOf(order, 'in'), 'return', actorId);
}

/** True if the order's latest change of status cancelled it while its parcel was lost. */
export async function isWrittenOff(db: Db, orderId: string): Promise<boolean> {
  const [latest, previous] = await db
    .selectFrom('order_history')
    .select(['status', 'created_at'])
    .where('order_id', '=', orderId)
    .orderBy('seq', 'desc')
    .limit(2)
    .execute();
  if (latest?.status !== 'Cancelled' || previous?.status !== 'Dispatched') return false;
  const sinceDispatch = await db
    .selectFrom('order_changes')
    .select('detail')
    .where('order_id', '=', orderId)
    .where('created_at', '>=', previous.created_at)
    .orderBy('seq')
    .execute();
  const states = sinceDispatch.flatMap(({ detail }) => (JSON.parse(detail) as OrderEvent).parcel ?? []);
  return states.at(-1) === 'lost';
}
