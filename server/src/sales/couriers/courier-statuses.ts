import { headerKey } from '../../catalog/import/sheets/header-names';

/** The statuses that couriers report, under what each means for the order. Case and punctuation do not count. */
const STATUSES = {
  booked:
    'new, invoiced, booked, shipment booked, ready to ship, ready for pickup, awb assigned, awb generated, label generated, manifested, manifest generated, not picked, pending pickup, pickup pending, pickup scheduled, pickup rescheduled, pickup generated, pickup queued, pickup booked, pickup error, pickup exception, out for pickup',
  moving:
    'picked up, picked, shipped, dispatched, handover to courier, in transit, in transit en route, in transit at destination hub, in flight, reached at destination, reached destination hub, reached at destination hub, misrouted, delayed, delivery delayed, out for delivery, ofd',
  undelivered:
    'undelivered, not delivered, ndr, ndr initiated, delivery failed, failed delivery, delivery attempted',
  returning:
    'rto, rto initiated, rto in transit, rto in intransit, rto in process, rto ofd, rto out for delivery, rto ndr, rto undelivered, return to origin, returning to origin',
  lost: 'lost, rto lost, destroyed, disposed off',
  delivered: 'delivered',
  back: 'rto delivered, rto acknowledged, rto received, rto complete, rto completed, returned to origin',
  cancelled: 'canceled, cancelled, canceled before dispatched, cancelled before dispatched',
};

export type Stage = keyof typeof STATUSES;

const STAGES = new Map(
  Object.entries(STATUSES).flatMap(([stage, names]) =>
    names.split(', ').map((name) => [headerKey(name), stage as Stage] as const),
  ),
);

/** Only a whole status counts, since Delivered is final and 'Partial Delivered' is something else. */
export function stageOf(status: string): Stage | undefined {
  return STAGES.get(headerKey(status.normalize('NFKC')).replace(/\d+(?:st|nd|rd|th)attempt$/, ''));
}
