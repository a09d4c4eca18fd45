import type { Db } from '../../platform/database/tables';
import { storedTerms, type OrderTerms } from '../pricing/stored-price';

/** The offer, charges and delivery date that an order was placed with. The order must exist. */
export async function readOrderTerms(db: Db, orderId: string): Promise<OrderTerms> {
  return storedTerms(
    await db.selectFrom('orders').select('terms').where('id', '=', orderId).executeTakeFirstOrThrow(),
  );
}
