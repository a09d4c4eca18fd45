/** What a courier's report does to one order. An old report never takes an order back, and none reopens one. */

import type { SheetRow } from '@haat/shared-contracts/couriers/couriers';
import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { PARCEL_STATE_NAMES, type ParcelState } from '@haat/shared-contracts/orders/parcel-state';
import type { Row } from '../../platform/database/tables';
import { spellDate } from '../../platform/tabular/dates';
import { quoted } from '../../platform/tabular/quoted';
import type { Stage } from './courier-statuses';
import { trackingKey } from './match-orders';

export interface ReportEntry {
  row: number;
  trackingNumber: string;
  stage: Stage;
  /** As the courier wrote it. */
  status: string;
  carrier: string;
  reason: string;
  deliveredOn: string;
}

export interface ParcelPlan extends Pick<SheetRow, 'outcome' | 'text'> {
  entry: ReportEntry;
  tracking?: { courier: string; trackingNumber: string };
  status?: OrderStatus;
  /** Null clears it. */
  parcelState?: ParcelState | null;
}

/** A parcel's progress as a number that only grows. An undelivered parcel can go out again, and a lost one turn up. */
const PROGRESS: Record<Stage, number> = {
  cancelled: 0,
  booked: 0,
  moving: 1,
  undelivered: 1,
  returning: 2,
  lost: 3,
  delivered: 4,
  back: 4,
};

const EFFECTS: Record<Exclude<Stage, 'cancelled'>, { status: OrderStatus; parcelState?: ParcelState }> = {
  booked: { status: 'Processing' },
  moving: { status: 'Dispatched' },
  undelivered: { status: 'Dispatched', parcelState: 'undelivered' },
  returning: { status: 'Dispatched', parcelState: 'returning' },
  lost: { status: 'Dispatched', parcelState: 'lost' },
  delivered: { status: 'Delivered' },
  back: { status: 'Rejected' },
};

type OrderRow = Pick<Row<'orders'>, 'status' | 'parcel_state' | 'tracking_number'> & {
  /** It was cancelled while its parcel was lost. */
  writtenOff: boolean;
};

function describe(
  order: OrderRow,
  { deliveredOn, reason }: ReportEntry,
  { tracking, status, parcelState }: Partial<ParcelPlan>,
): string {
  return [
    tracking && `Tracking: ${[tracking.courier, tracking.trackingNumber].filter(Boolean).join(', ')}`,
    status && `${order.status} to ${status}${deliveredOn && `, on ${spellDate(deliveredOn)}`}`,
    parcelState && `Parcel: ${PARCEL_STATE_NAMES[parcelState]}${reason && ` (${reason})`}`,
    parcelState === null && 'Parcel: on its way again',
  ]
    .filter(Boolean)
    .join('. ');
}

/** Whether what the courier says cannot be true of an order that has ended. */
function contradicts(status: OrderStatus, stage: Stage): boolean {
  if (status === 'Delivered') return ['returning', 'lost', 'back'].includes(stage);
  if (status === 'Rejected') return stage === 'delivered';
  return !['cancelled', 'returning', 'lost', 'back'].includes(stage);
}

function planEntry(order: OrderRow, entry: ReportEntry, current: string): ParcelPlan {
  const same = (text: string): ParcelPlan => ({ entry, outcome: 'same', text });
  const leftOut = (text: string): ParcelPlan => ({ entry, outcome: 'left-out', text });
  const { stage, trackingNumber, carrier } = entry;
  const says = `The order is ${order.status}, but the courier says ${quoted(entry.status || 'booked')}`;
  const isNewNumber = trackingNumber !== '' && trackingKey(trackingNumber) !== trackingKey(current);
  const unchanged = `Already ${order.parcel_state ? PARCEL_STATE_NAMES[order.parcel_state] : order.status}`;

  if (order.writtenOff && stage === 'back' && !isNewNumber) {
    const text = 'Cancelled to Rejected. The lost parcel has come back, so its goods are restocked';
    return { entry, outcome: 'change', text, status: 'Rejected' };
  }
  if (!STATUS_RULES[order.status].onItsWay)
    return contradicts(order.status, stage) ? leftOut(says) : same(unchanged);
  if (stage === 'cancelled') {
    if (isNewNumber || current === '') return same('The booking was cancelled');
    if (order.status === 'Dispatched') return leftOut(says);
    const tracking = { courier: '', trackingNumber: '' };
    return {
      entry,
      outcome: 'change',
      text: 'The booking was cancelled, so it waits to be booked again',
      tracking,
    };
  }
  if (isNewNumber && current !== '' && order.status === 'Dispatched')
    return leftOut(`The order was dispatched with another tracking number, ${quoted(current)}`);
  if (stage === 'booked' && trackingNumber === '') return same('No tracking number yet');

  const reached = order.status === 'Dispatched' ? PROGRESS[order.parcel_state ?? 'moving'] : 0;
  const { status, parcelState = null } = EFFECTS[stage];
  const change = {
    ...(isNewNumber && { tracking: { courier: carrier, trackingNumber } }),
    ...(PROGRESS[stage] >= reached && {
      ...(status !== order.status && { status }),
      ...(status === 'Dispatched' && parcelState !== order.parcel_state && { parcelState }),
    }),
  };
  const text = describe(order, entry, change);
  return text ? { entry, outcome: 'change', text, ...change } : same(unchanged);
}

/** `earlierParcels` has the tracking keys of parcels that came back or were given up before the order was reopened. */
export function planParcel(
  order: OrderRow,
  entries: [ReportEntry, ...ReportEntry[]],
  earlierParcels: ReadonlySet<string>,
): ParcelPlan {
  const isEarlier = (trackingNumber: string): boolean => earlierParcels.has(trackingKey(trackingNumber));
  const recent = entries.filter(({ trackingNumber }) => !isEarlier(trackingNumber));
  // A report has a row for each item, and keeps a cancelled booking beside the one that replaced it.
  const live = recent.filter(({ stage }) => stage !== 'cancelled');
  const entry = live[0] ?? recent[0];
  if (!entry) return { entry: entries[0], outcome: 'same', text: 'This is an earlier parcel of the order' };
  const other = live.find(
    ({ stage, trackingNumber }) =>
      stage !== entry.stage || trackingKey(trackingNumber) !== trackingKey(entry.trackingNumber),
  );
  if (other) {
    const text = `Row ${other.row} gives this order another status or tracking number. Keep only the right row`;
    return { entry, outcome: 'left-out', text };
  }
  if (earlierParcels.size > 0 && entry.trackingNumber === '')
    return {
      entry,
      outcome: 'left-out',
      text: 'The order was sent before, so its row needs a tracking number',
    };
  return planEntry(order, entry, isEarlier(order.tracking_number) ? '' : order.tracking_number);
}
