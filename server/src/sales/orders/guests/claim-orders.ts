/** An account takes over the orders that were placed without one, once it has proved their e-mail or mobile. */

import type { ClaimInput } from '@haat/shared-contracts/guests/inputs';
import { emailKey } from '@haat/shared-contracts/text/email';
import type { User } from '@haat/shared-contracts/users/user';
import { tryCode, useCode, WRONG_CODE } from '../../../core/messages/one-time-codes';
import { mailClaimCode, sendCodeToMobile } from '../../../core/messages/send-code';
import { readSection } from '../../../core/settings/settings';
import { removeGuest } from '../../../core/users/guests';
import { getUser } from '../../../core/users/users';
import { groupBy } from '../../../platform/database/rows';
import type { Db, Row, Trx } from '../../../platform/database/tables';
import { invalid, Refusal } from '../../../platform/errors/refusal';
import { raise } from '../../../platform/events/wiring';
import type { Runtime } from '../../../platform/runtime/runtime';
import { wasEverSent } from '../edit-order';
import { countRejections } from '../fulfilment/buyer-records';
import { rememberProvedMobile } from './order-code';

type GuestOrder = Pick<Row<'orders'>, 'id' | 'buyer_id' | 'status' | 'mobile_key'>;

/** It sends the code whether or not there are such orders, so that it reveals nothing before the proof. */
export async function sendClaimCode(db: Db, user: User, mobile: string): Promise<void> {
  if (!(await readSection(db, 'checkout')).guests) {
    throw new Refusal(409, 'This shop takes no orders without an account');
  }
  await (mobile ? sendCodeToMobile(db, mobile, ['claim', user._id, mobile]) : mailClaimCode(db, user));
}

function guestOrdersOf(trx: Trx, user: User, mobile: string): Promise<GuestOrder[]> {
  const orders = trx
    .selectFrom('orders')
    .innerJoin('users', 'users.id', 'buyer_id')
    .select(['orders.id', 'buyer_id', 'status', 'mobile_key'])
    .where('guest_mobile', 'is not', null);
  // The order's own number, since the guest's may be a mistyped one that staff have corrected on the order.
  if (mobile) return orders.where('mobile_key', '=', mobile).execute();
  const withEmail = trx
    .selectFrom('guest_orders')
    .select('order_id')
    .where('email_key', '=', emailKey(user.email));
  return orders.where('orders.id', 'in', withEmail).execute();
}

/** A blocked guest stays, so that the block can be lifted under their name. */
async function isNeeded(trx: Trx, guestId: string): Promise<boolean> {
  for (const table of ['orders', 'buyer_blocks'] as const) {
    const rows = trx.selectFrom(table).select('buyer_id').where('buyer_id', '=', guestId);
    if (await rows.limit(1).executeTakeFirst()) return true;
  }
  return false;
}

async function handOver(trx: Trx, guestId: string, userId: string, orders: GuestOrder[]): Promise<void> {
  const orderIds = orders.map(({ id }) => id);
  await trx
    .updateTable('orders')
    .set({ buyer_id: userId, idempotency_key: null })
    .where('id', 'in', orderIds)
    .execute();
  await trx
    .updateTable('order_history')
    .set({ actor_id: userId })
    .where('order_id', 'in', orderIds)
    .where('actor_id', '=', guestId)
    .execute();
  await trx
    .updateTable('outbox')
    .set({ user_id: userId })
    .where('order_id', 'in', orderIds)
    .where('user_id', '=', guestId)
    .execute();
  for (const { id, status, mobile_key: mobile } of orders) {
    if (status !== 'Rejected' || !(await wasEverSent(trx, id))) continue;
    await countRejections(trx, [
      { buyerId: guestId, mobile, change: -1 },
      { buyerId: userId, mobile, change: 1 },
    ]);
  }
  const guestRemoved = !(await isNeeded(trx, guestId));
  await raise(trx, 'orders.claimed', { guestId, userId, orderIds, guestRemoved });
  if (guestRemoved) await removeGuest(trx, guestId);
}

/** Returns how many orders the account gained. */
export async function claimOrders(
  { db, dialect }: Runtime,
  user: User,
  { mobile, code }: ClaimInput,
): Promise<number> {
  const codeId = await tryCode(db, ['claim', user._id, mobile || emailKey(user.email)], code);
  return db.transaction().execute(async (trx) => {
    if (!(await useCode(trx, codeId))) throw invalid('code', WRONG_CODE);
    const found = await guestOrdersOf(trx, user, mobile);
    const foundIds = found.map(({ id }) => id);
    await dialect.lockRows(trx, 'users', [user._id, ...found.map(({ buyer_id }) => buyer_id)]);
    await dialect.lockRows(trx, 'orders', foundIds);
    // Read again: before the locks, the account may have been deleted, or another may have taken an order.
    await getUser(trx, user._id);
    const orders = (await guestOrdersOf(trx, user, mobile)).filter(({ id }) => foundIds.includes(id));
    for (const [guestId, own] of groupBy(orders, ({ buyer_id }) => buyer_id))
      await handOver(trx, guestId, user._id, own);
    if (mobile) await rememberProvedMobile(trx, user._id, mobile);
    return orders.length;
  });
}
