import { emailKey } from '@haat/shared-contracts/text/email';
import type { Db, Trx } from '../../../platform/database/tables';

/** The e-mail, which may be empty, gets the mail of this order alone. */
export async function saveGuestEmail(
  trx: Trx,
  orderId: string,
  email: string,
  retryHash: string | null = null,
): Promise<void> {
  await trx
    .insertInto('guest_orders')
    .values({ order_id: orderId, email, email_key: emailKey(email), retry_hash: retryHash })
    .execute();
}

/** Empty if none was given. */
export async function guestEmailOf(db: Db, orderId: string): Promise<string> {
  const row = await db
    .selectFrom('guest_orders')
    .select('email')
    .where('order_id', '=', orderId)
    .executeTakeFirst();
  return row?.email ?? '';
}

/** Erases the e-mails on a deleted user's orders, and the numbers that they proved. */
export async function forgetContacts(trx: Trx, userId: string): Promise<void> {
  await trx
    .deleteFrom('guest_orders')
    .where('order_id', 'in', trx.selectFrom('orders').select('id').where('buyer_id', '=', userId))
    .execute();
  await trx.deleteFrom('proved_mobiles').where('user_id', '=', userId).execute();
}
