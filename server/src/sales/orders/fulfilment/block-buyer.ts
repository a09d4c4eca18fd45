import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { BlockOutcome, DeletedBuyerBlock, OrderBuyer } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { OPEN_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import { findAddress } from '../../../core/addresses/addresses';
import { recordAudit } from '../../../core/audit/record-audit';
import { withUser } from '../../../core/users/accounts';
import { guestMobileOf } from '../../../core/users/guests';
import { groupBy, insertRows } from '../../../platform/database/rows';
import type { Db, Row, Trx } from '../../../platform/database/tables';
import { notFound, Refusal } from '../../../platform/errors/refusal';
import { requireUnchanged } from '../../../platform/http/require-unchanged';
import type { Runtime } from '../../../platform/runtime/runtime';
import { moveOrders } from '../change-status';
import type { Editor } from '../edit-order';
import { getOrder, ordersOf } from '../orders';
import { blocksOn, buyerOf, withWarnings } from './buyer-records';

function openOrdersOf(db: Db, buyerId: string): Promise<Row<'orders'>[]> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('buyer_id', '=', buyerId)
    .where('status', 'in', OPEN_STATUSES)
    .orderBy('seq')
    .execute();
}

async function liftBlock(trx: Trx, buyerId: string): Promise<string[]> {
  const rows = await trx
    .deleteFrom('buyer_blocks')
    .where('buyer_id', '=', buyerId)
    .returning('mobile_key')
    .execute();
  return rows.map((row) => row.mobile_key);
}

/** The numbers on the buyer's address, open orders and rejected parcels. A delivered order's may be a gift recipient's. */
async function mobileKeysOf(trx: Trx, buyerId: string, open: Order[]): Promise<string[]> {
  const address = await findAddress(trx, buyerId);
  const rejected = await trx
    .selectFrom('rejected_parcels')
    .select('mobile_key')
    .where('buyer_id', '=', buyerId)
    .where('parcels', '>', 0)
    .execute();
  const mobiles = [
    (await guestMobileOf(trx, buyerId)) ?? address?.mobile ?? '',
    ...open.map((order) => order.shippingAddress.mobile),
  ];
  return [...mobiles.map(mobileKeyOf), ...rejected.map((row) => row.mobile_key)];
}

/**
 * Stops the account and its mobile numbers from ordering, and cancels its orders that are in the shop. A parcel that
 * is with the courier stays Dispatched: cancelling it would count stock that has not come back.
 */
export function blockBuyer(
  runtime: Runtime,
  buyerId: string,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<BlockOutcome> {
  return withUser(runtime, buyerId, async (trx, buyer) => {
    if (buyerId === editor._id) throw new Refusal(403, 'You cannot block yourself');
    if (buyer.isSuperAdmin) throw new Refusal(403, 'A super admin cannot be blocked');
    const ids = (await openOrdersOf(trx, buyerId)).map(({ id }) => id);
    await runtime.dialect.lockRows(trx, 'orders', ids);
    // Read again, as another admin may have moved one on before the lock.
    const open = await ordersOf(
      trx,
      (await openOrdersOf(trx, buyerId)).filter(({ id }) => ids.includes(id)),
    );
    const inShop = open.filter((order) => order.orderStatus !== 'Dispatched');
    const cancelled = inShop.map(({ _id }) => _id);

    const earlier = await liftBlock(trx, buyerId);
    const withCourier = open.length - inShop.length;
    requireUnchanged(basedOn, { blocked: earlier.length > 0, inShop: inShop.length, withCourier }, 'buyer');
    const keys = new Set(['', ...earlier, ...(await mobileKeysOf(trx, buyerId, open))]);
    await insertRows(
      trx,
      'buyer_blocks',
      [...keys].map((key) => ({ buyer_id: buyerId, mobile_key: key })),
    );
    if (keys.size > earlier.length || cancelled.length > 0) {
      await recordAudit(trx, editor, {
        action: 'user.block',
        subjectId: buyerId,
        summary: `Blocked ${buyer.username} from ordering`,
        before: { blocked: earlier.length > 0, openOrders: open.length },
        after: { blocked: true, openOrders: open.length - cancelled.length },
      });
    }
    await moveOrders(trx, runtime.dialect, inShop, 'Cancelled', editor);
    return { cancelled, withCourier: open.map(({ _id }) => _id).filter((id) => !cancelled.includes(id)) };
  });
}

/** Their cancelled orders stay cancelled. A deleted account's block can be lifted too. */
export function unblockBuyer(
  runtime: Runtime,
  buyerId: string,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<void> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lockRows(trx, 'users', [buyerId]);
    const buyer = await trx
      .selectFrom('users')
      .select('username')
      .where('id', '=', buyerId)
      .executeTakeFirst();
    if (!buyer) throw notFound('user');
    const blocked = (await liftBlock(trx, buyerId)).length > 0;
    requireUnchanged(basedOn, { blocked }, 'buyer');
    if (!blocked) return;
    await recordAudit(trx, editor, {
      action: 'user.unblock',
      subjectId: buyerId,
      summary: `Unblocked ${buyer.username}`,
      before: { blocked: true },
      after: { blocked: false },
    });
  });
}

export async function listDeletedBuyerBlocks(db: Db): Promise<DeletedBuyerBlock[]> {
  const rows = await db
    .selectFrom('buyer_blocks')
    .innerJoin('users', 'users.id', 'buyer_id')
    .select(['buyer_id', 'mobile_key'])
    .where('deleted_at', 'is not', null)
    .where('mobile_key', '<>', '')
    .orderBy('mobile_key')
    .execute();
  return [...groupBy(rows, (row) => row.buyer_id)].map(([_id, own]) => ({
    _id,
    mobiles: own.map((row) => row.mobile_key),
  }));
}

export async function getOrderBuyer(db: Db, orderId: string, viewer: Editor): Promise<OrderBuyer> {
  const order = await getOrder(db, orderId, viewer);
  const buyerId = order.orderBy._id;
  const [warned] = await withWarnings(db, [order]);
  const blockedIds = (await blocksOn(db, [buyerOf(order)])).map((row) => row.buyer_id);
  const people = await db
    .selectFrom('users')
    .select(['id', 'username', 'is_super_admin', 'deleted_at'])
    .where('id', 'in', [buyerId, ...blockedIds])
    .orderBy('seq')
    .execute();
  const buyer = people.find(({ id }) => id === buyerId);
  const blocked = blockedIds.includes(buyerId) ? buyer : people.find(({ id }) => id !== buyerId);
  const open = await openOrdersOf(db, buyerId);
  const withCourier = open.filter(({ status }) => status === 'Dispatched').length;
  return {
    rejectedParcels: warned?.buyerWarning?.rejectedParcels ?? 0,
    blockedAccount: blocked ? { _id: blocked.id, username: blocked.username } : null,
    blockable: buyer?.is_super_admin === 0 && buyer.deleted_at === null,
    inShop: open.length - withCourier,
    withCourier,
  };
}
