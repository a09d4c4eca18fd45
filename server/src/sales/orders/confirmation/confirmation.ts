import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { OrderConfirmation } from '@haat/shared-contracts/confirmations/confirmation';
import type { Order } from '@haat/shared-contracts/orders/order';
import { recordAudit } from '../../../core/audit/record-audit';
import { guestMobileOf } from '../../../core/users/guests';
import type { Db, Trx } from '../../../platform/database/tables';
import { requireUnchanged } from '../../../platform/http/require-unchanged';
import type { Runtime } from '../../../platform/runtime/runtime';
import { auditName, withOrder, type Editor } from '../edit-order';
import { guestEmailOf } from '../guests/guest-orders';
import { buyerOrderPath } from '../guests/order-link';
import { repeatsAmong } from './repeats';

/** `actorId` is null for a one-time code. */
export async function markConfirmed(trx: Trx, orderId: string, actorId: string | null): Promise<void> {
  await trx
    .insertInto('order_confirmations')
    .values({ order_id: orderId, actor_id: actorId, created_at: Date.now() })
    .execute();
}

/** Also called when the items or the mobile number change, since the buyer confirmed the earlier ones. */
export async function removeConfirmation(trx: Trx, orderId: string): Promise<void> {
  await trx.deleteFrom('order_confirmations').where('order_id', '=', orderId).execute();
}

async function confirmedAmong(db: Db, ids: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('order_confirmations')
    .select('order_id')
    .where('order_id', 'in', ids)
    .execute();
  return new Set(rows.map((row) => row.order_id));
}

/** For the shop's own list. An order that is neither confirmed nor a repeat is left as it is. */
export async function withConfirmations(db: Db, orders: Order[]): Promise<Order[]> {
  if (orders.length === 0) return [];
  const confirmed = await confirmedAmong(
    db,
    orders.map(({ _id }) => _id),
  );
  const repeats = await repeatsAmong(db, orders);
  return orders.map((order) => ({
    ...order,
    ...(confirmed.has(order._id) && { confirmed: true }),
    ...(repeats.has(order._id) && { repeatOf: repeats.get(order._id) }),
  }));
}

export async function getConfirmation(db: Db, order: Order, publicUrl: string): Promise<OrderConfirmation> {
  const mark = await db
    .selectFrom('order_confirmations')
    .leftJoin('users', 'users.id', 'actor_id')
    .select(['username', 'order_confirmations.created_at'])
    .where('order_id', '=', order._id)
    .executeTakeFirst();
  return {
    confirmed: mark !== undefined,
    confirmedAt: mark ? new Date(mark.created_at).toISOString() : null,
    confirmedBy: mark?.username ?? null,
    repeatOf: (await repeatsAmong(db, [order])).get(order._id) ?? null,
    guest: (await guestMobileOf(db, order.orderBy._id))
      ? { email: await guestEmailOf(db, order._id), link: publicUrl + (await buyerOrderPath(db, order)) }
      : null,
  };
}

export async function setConfirmed(
  runtime: Runtime,
  id: string,
  confirmed: boolean,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<void> {
  await withOrder(runtime, id, editor, undefined, async (trx, order) => {
    const before = { confirmed: (await confirmedAmong(trx, [id])).has(id) };
    requireUnchanged(basedOn, before, 'order');
    if (before.confirmed === confirmed) return;
    if (confirmed) await markConfirmed(trx, id, editor._id);
    else await removeConfirmation(trx, id);
    await recordAudit(trx, editor, {
      action: 'order.confirm',
      subjectId: id,
      summary: `Marked ${auditName(order)} as ${confirmed ? 'confirmed' : 'not confirmed'}`,
      before,
      after: { confirmed },
    });
  });
}
