import { isRecord, type BasedOn } from '@haat/shared-contracts/api/stale';
import type { StatusOutcome } from '@haat/shared-contracts/orders/fulfilment';
import type { TrackingInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { mayChangeStatus, reopens, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { recordAudit } from '../../core/audit/record-audit';
import type { Dialect } from '../../platform/database/dialect';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { applyStatusToAll } from './apply-status';
import { auditName, wasEverSent, withOrder, type Editor } from './edit-order';
import { applyTracking } from './fulfilment/tracking';
import { actsForShop, getOrder } from './orders';

/** Moves locked orders to a status, tells each buyer, and audits what the shop's staff did. */
export async function moveOrders(
  trx: Trx,
  dialect: Dialect,
  orders: Order[],
  status: OrderStatus,
  editor: Editor,
): Promise<void> {
  for (const order of await applyStatusToAll(trx, dialect, orders, status, editor._id)) {
    await raise(trx, 'order.status-changed', { order: await getOrder(trx, order._id, editor) });
    if (!actsForShop(editor)) continue;
    await recordAudit(trx, editor, {
      action: 'order.status',
      subjectId: order._id,
      summary: `Changed ${auditName(order)} from ${order.orderStatus} to ${status}`,
      before: { orderStatus: order.orderStatus },
      after: { orderStatus: status },
    });
  }
}

function requireMayChange(editor: Editor, { orderStatus }: Order, status: OrderStatus): void {
  if (mayChangeStatus(editor, orderStatus, status)) return;
  throw new Refusal(403, `Only a super admin can change an order from ${orderStatus} to ${status}`);
}

/** The tracking is set first, so that the mail carries it. */
export function changeStatus(
  runtime: Runtime,
  id: string,
  status: OrderStatus,
  editor: Editor,
  tracking: TrackingInput,
  basedOn?: BasedOn,
): Promise<Order> {
  return withOrder(runtime, id, editor, basedOn, async (trx, order) => {
    requireMayChange(editor, order, status);
    await applyTracking(trx, order, tracking, editor);
    await moveOrders(trx, runtime.dialect, [order], status, editor);
  });
}

/**
 * Each order has its own transaction, so a refusal blocks no other. It refuses to reopen an order, which must be
 * done singly. `basedOn` holds what was shown of each order, under its id.
 */
export async function changeStatuses(
  runtime: Runtime,
  ids: string[],
  status: OrderStatus,
  editor: Editor,
  basedOn: BasedOn = {},
): Promise<StatusOutcome> {
  const shown = new Map<string, BasedOn>();
  for (const [key, value] of Object.entries(basedOn)) {
    if (ids.includes(key) && isRecord(value)) shown.set(key, value);
    else requireUnchanged({ [key]: value as unknown }, {}, 'selection');
  }
  const outcome: StatusOutcome = { updated: [], refused: [] };
  for (const id of new Set(ids)) {
    try {
      await withOrder(runtime, id, editor, shown.get(id), async (trx, order) => {
        requireMayChange(editor, order, status);
        if (reopens(order.orderStatus, status)) {
          throw new Refusal(409, `This order is ${order.orderStatus}. To reopen it, update it on its own`);
        }
        await moveOrders(trx, runtime.dialect, [order], status, editor);
      });
      outcome.updated.push(id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome.refused.push({ _id: id, reason: error.message });
    }
    // SQLite is synchronous, so yield to let other requests run.
    await nextTurn();
  }
  return outcome;
}

/** A buyer may cancel until the order is first dispatched. Cancelling again changes nothing. */
export function cancelOrder(runtime: Runtime, id: string, editor: Editor, basedOn?: BasedOn): Promise<Order> {
  return withOrder(runtime, id, editor, basedOn, async (trx, order) => {
    if (!editor.isSuperAdmin && order.orderStatus !== 'Cancelled' && (await wasEverSent(trx, id))) {
      throw new Refusal(409, 'This order has already been dispatched, so it can no longer be cancelled');
    }
    await moveOrders(trx, runtime.dialect, [order], 'Cancelled', editor);
  });
}
