/** Previews and applies a courier's report of tracking numbers and statuses. */

import type { Layout, SheetOutcome, SheetRow } from '@haat/shared-contracts/couriers/couriers';
import type { ReportQuery } from '@haat/shared-contracts/couriers/inputs';
import { REPORT_COLUMNS, type ReportColumn } from '@haat/shared-contracts/couriers/sheet-columns';
import { mayChangeStatus } from '@haat/shared-contracts/orders/order-status';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '../../platform/database/rows';
import { startOfIndiaDate } from '../../platform/database/india-time';
import type { Dialect } from '../../platform/database/dialect';
import type { Db, Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { quoted } from '../../platform/tabular/quoted';
import { applyStatusToAll } from '../orders/apply-status';
import { moveOrders } from '../orders/change-status';
import { updateOrder, wasEverSent, withOrder, type Editor } from '../orders/edit-order';
import { applyTracking } from '../orders/fulfilment/tracking';
import { isWrittenOff } from '../orders/lost-goods';
import { getOrder } from '../orders/orders';
import { stageOf } from './courier-statuses';
import { earlierParcelsOf } from './earlier-parcels';
import { getLayout } from './layouts';
import { matchOrders, trackingKey } from './match-orders';
import { applyParcelState } from './parcel-state';
import { planParcel, type ParcelPlan } from './plan-parcel';
import { IDENTIFYING_HEADERS, readCourierSheet, type SheetKind } from './read-courier-sheet';
import { RowFault } from './sheet-cells';
import { outcomeOf, requireAsPreviewed } from './sheet-outcome';

const REPORT: SheetKind<ReportColumn> = {
  labels: REPORT_COLUMNS,
  headers: {
    ...IDENTIFYING_HEADERS,
    status: 'shipment status, current status, tracking status, delivery status, status, order status',
    carrier: 'courier company, courier name, courier partner, courier, carrier, carrier name',
    reason: 'latest ndr reason, ndr reason, undelivered reason, rto reason, reason, remarks',
    deliveredOn: 'order delivered date, delivered date, delivered on, date delivered',
  },
  needs: 'status',
  numbers: [],
};

const MAX_CARRIER_LENGTH = 60;

interface OrderPlan extends ParcelPlan {
  orderId: string;
  /** The order's version, which the plan holds for. */
  version: number;
}

interface ReportPlan {
  layout: Layout | undefined;
  plans: OrderPlan[];
  outcome(): SheetOutcome;
}

/** A number that was copied down a column would send buyers to another's parcel. */
function refuseSharedNumbers(plans: OrderPlan[]): void {
  const numbered = plans.filter(({ tracking }) => tracking?.trackingNumber);
  for (const sharing of groupBy(numbered, ({ entry }) => trackingKey(entry.trackingNumber)).values()) {
    if (sharing.length === 1) continue;
    for (const plan of sharing) {
      plan.outcome = 'left-out';
      plan.text = `${sharing.length} orders in the file have the tracking number ${quoted(plan.entry.trackingNumber)}`;
    }
  }
}

async function planReport(db: Db, file: Buffer, query: ReportQuery, editor: Editor): Promise<ReportPlan> {
  const layout = query.layout ? await getLayout(db, query.layout) : undefined;
  const sheet = await readCourierSheet(file, REPORT, query);
  const { cells } = sheet;
  const { orders, leftOut } = await matchOrders(db, sheet, (line) => {
    const status = cells.text(line, 'status');
    const stage = status === '' ? 'booked' : stageOf(status);
    if (!stage) throw new RowFault(`The status ${quoted(status)} is not known. Update this order yourself`);
    return {
      status,
      stage,
      carrier:
        Array.from(cells.text(line, 'carrier')).slice(0, MAX_CARRIER_LENGTH).join('') || (layout?.name ?? ''),
      reason: cells.text(line, 'reason'),
      deliveredOn: stage === 'delivered' ? cells.date(line, 'deliveredOn') : '',
    };
  });
  const earlier = await earlierParcelsOf(
    db,
    orders.map(({ order }) => order.id),
  );
  const plans: OrderPlan[] = [];
  for (const { order, entries } of orders) {
    const writtenOff = order.status === 'Cancelled' && (await isWrittenOff(db, order.id));
    const plan = planParcel({ ...order, writtenOff }, entries, earlier.get(order.id) ?? new Set());
    if (plan.status && !mayChangeStatus(editor, order.status, plan.status)) {
      plan.outcome = 'left-out';
      plan.text = `Only a super admin can set an order to ${plan.status}. Ask one to upload this file`;
    }
    plans.push({ ...plan, orderId: order.id, version: order.version });
  }
  refuseSharedNumbers(plans);
  const rowOf = ({ entry, orderId, outcome, text }: OrderPlan): SheetRow => ({
    row: entry.row,
    orderId,
    outcome,
    text,
  });
  return { layout, plans, outcome: () => outcomeOf(sheet, [...leftOut, ...plans.map(rowOf)]) };
}

export async function previewReport(
  db: Db,
  file: Buffer,
  query: ReportQuery,
  editor: Editor,
): Promise<SheetOutcome> {
  return (await planReport(db, file, query, editor)).outcome();
}

async function applyStatus(trx: Trx, dialect: Dialect, plan: OrderPlan, editor: Editor): Promise<void> {
  const { orderId, status, entry } = plan;
  if (!status) return;
  const current = (): ReturnType<typeof getOrder> => getOrder(trx, orderId, editor);
  // The parcel went out and came back between two reports. It needs its invoice, but the buyer needs no mail.
  if (status === 'Rejected' && !(await wasEverSent(trx, orderId)))
    await applyStatusToAll(trx, dialect, [await current()], 'Dispatched', editor._id);
  const order = await current();
  await moveOrders(trx, dialect, [order], status, editor);
  if (!entry.deliveredOn) return;
  const reported = Math.max(startOfIndiaDate(entry.deliveredOn), Date.parse(order.createdAt));
  await updateOrder(trx, orderId, { reported_delivery_at: Math.min(reported, Date.now()) });
}

/** Each order has its own transaction, so the shop keeps selling, and a file that was cut off can be applied again. */
export async function applyReport(
  runtime: Runtime,
  file: Buffer,
  query: ReportQuery & { version?: string },
  editor: Editor,
): Promise<SheetOutcome> {
  const report = await planReport(runtime.db, file, query, editor);
  requireAsPreviewed(report.outcome(), query.version);
  for (const plan of report.plans.filter(({ outcome }) => outcome === 'change')) {
    try {
      await withOrder(runtime, plan.orderId, editor, undefined, async (trx, order) => {
        if (order.__v !== plan.version)
          throw new Refusal(409, 'The order changed meanwhile. Upload the file again');
        if (plan.tracking) await applyTracking(trx, order, plan.tracking, editor, report.layout);
        await applyStatus(trx, runtime.dialect, plan, editor);
        if (plan.parcelState !== undefined)
          await applyParcelState(
            trx,
            await getOrder(trx, order._id, editor),
            plan.parcelState,
            editor,
            plan.entry.reason,
          );
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(plan, { outcome: 'left-out', text: error.message });
    }
    // SQLite is synchronous, so yield to let other requests run.
    await nextTurn();
  }
  return report.outcome();
}
