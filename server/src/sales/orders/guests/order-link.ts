import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import { orderLinkPath } from '@haat/shared-contracts/guests/order-link';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderPath } from '@haat/shared-contracts/paths';
import { guestMobileOf } from '../../../core/users/guests';
import { sign, signatureMatches } from '../../../platform/database/signatures';
import type { Db } from '../../../platform/database/tables';
import { timestampsOf } from '../../../platform/database/timestamps';
import { notFound } from '../../../platform/errors/refusal';
import type { Caller } from '../../../platform/http/callers';

/** 128 bits, which keeps the link short enough for an SMS. */
const KEY_BYTES = 16;

export async function orderKey(db: Db, orderId: string): Promise<string> {
  return (await sign(db, 'order-link', orderId)).subarray(0, KEY_BYTES).toString('base64url');
}

/** Where its buyer sees an order: the signed link for a guest, and the page behind the login for an account. */
export async function buyerOrderPath(
  db: Db,
  { _id, orderBy }: Pick<Order, '_id' | 'orderBy'>,
): Promise<string> {
  return (await guestMobileOf(db, orderBy._id))
    ? orderLinkPath(_id, await orderKey(db, _id))
    : orderPath(_id);
}

/** The order's buyer, with no role and nothing that the order does not show. A deleted buyer's links stop working. */
export async function callerByOrderKey(db: Db, orderId: string, key: string): Promise<Caller> {
  if (!ID_PATTERN.test(orderId)) throw notFound('order');
  const order = await db
    .selectFrom('orders')
    .innerJoin('users', 'users.id', 'buyer_id')
    .select(['buyer_id', 'buyer_name', 'orders.created_at', 'orders.updated_at'])
    .where('orders.id', '=', orderId)
    .where('users.deleted_at', 'is', null)
    .executeTakeFirst();
  if (!order || !signatureMatches(key, await orderKey(db, orderId))) throw notFound('order');
  return {
    _id: order.buyer_id,
    username: order.buyer_name,
    email: '',
    imageUrl: '',
    isAdmin: false,
    isSuperAdmin: false,
    ...timestampsOf(order),
  };
}
