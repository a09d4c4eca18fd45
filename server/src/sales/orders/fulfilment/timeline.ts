import { toRupees } from '@haat/shared-contracts/money';
import type { OrderEvent, OrderTimeline } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { SENT_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { groupBy } from '../../../platform/database/rows';
import type { Db } from '../../../platform/database/tables';
import { actsForShop, getOrder, type Actor } from '../orders';

interface TimelineEntry {
  actor_id: string;
  created_at: number;
  detail: Omit<OrderEvent, 'at' | 'by'>;
}

async function returnsOf(db: Db, order: Order, forStaff: boolean): Promise<TimelineEntry[]> {
  const returns = await db
    .selectFrom('order_returns')
    .selectAll()
    .where('order_id', '=', order._id)
    .orderBy('seq')
    .execute();
  if (returns.length === 0) return [];
  const lines = await db
    .selectFrom('order_returns')
    .innerJoin('return_lines', 'return_id', 'order_returns.id')
    .selectAll('return_lines')
    .where('order_id', '=', order._id)
    .orderBy('position')
    .execute();
  const linesOf = groupBy(lines, (line) => line.return_id);
  return returns.map((row) => {
    const own = linesOf.get(row.id) ?? [];
    const returned = {
      _id: row.id,
      lines: own.map(({ position, count }) => ({ variant: order.products[position]?.variant ?? '', count })),
      refund: toRupees(own.reduce((sum, line) => sum + line.taxable_paise + line.tax_paise, 0)),
      ...(forStaff && { restocked: row.restocked === 1, refundNote: row.refund_note }),
    };
    return { ...row, detail: { returned } };
  });
}

async function namesOf(db: Db, entries: TimelineEntry[]): Promise<Map<string, string>> {
  const ids = [...new Set(entries.map((entry) => entry.actor_id))];
  const people = await db.selectFrom('users').select(['id', 'username']).where('id', 'in', ids).execute();
  return new Map(people.map(({ id, username }) => [id, username]));
}

/** A buyer sees neither the names of staff nor their notes. A packer does not see refund notes, which may hold a UPI id. */
export async function getTimeline(db: Db, id: string, viewer: Actor): Promise<OrderTimeline> {
  const order = await getOrder(db, id, viewer);
  const history = await db
    .selectFrom('order_history')
    .selectAll()
    .where('order_id', '=', id)
    .orderBy('seq')
    .execute();
  const changes = await db
    .selectFrom('order_changes')
    .selectAll()
    .where('order_id', '=', id)
    .orderBy('seq')
    .execute();
  const entries: TimelineEntry[] = [
    ...history.map((row) => ({ ...row, detail: { status: row.status } })),
    ...changes.map((row) => ({ ...row, detail: JSON.parse(row.detail) as TimelineEntry['detail'] })),
    ...(await returnsOf(db, order, actsForShop(viewer) && viewer.staffRole !== 'packer')),
  ];
  const names = actsForShop(viewer)
    ? await namesOf(db, entries)
    : new Map([[viewer._id, order.orderBy.username]]);
  return {
    events: entries
      .sort((a, b) => a.created_at - b.created_at)
      .map(({ actor_id, created_at, detail }) => ({
        at: new Date(created_at).toISOString(),
        by: names.get(actor_id) ?? 'the shop',
        ...detail,
      })),
    sent: history.some(({ status }) => SENT_STATUSES.includes(status)),
  };
}
