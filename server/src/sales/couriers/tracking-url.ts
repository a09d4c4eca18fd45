import type { Layout } from '@haat/shared-contracts/couriers/couriers';
import type { Tracking } from '@haat/shared-contracts/orders/order';
import type { Row } from '../../platform/database/tables';
import { BUILT_IN_LAYOUTS } from './built-in-layouts';

/**
 * The tracking page of the layout that the courier is named after, as 'Delhivery Surface' is, or else of the one that
 * the parcel was booked through. Empty if neither has one.
 */
export function trackingUrlFor(
  { courier, trackingNumber }: Tracking,
  layouts: readonly Layout[],
  bookedThrough?: Layout,
): string {
  if (!trackingNumber) return '';
  const words = `${courier.toLowerCase()} `;
  const named = layouts.find(
    ({ name, trackingUrl }) => trackingUrl && words.startsWith(`${name.toLowerCase()} `),
  );
  return (
    (named ?? bookedThrough)?.trackingUrl.replaceAll('{number}', encodeURIComponent(trackingNumber)) ?? ''
  );
}

/** An order that has no stored link still gets a built-in courier's. */
export function trackingUrlOf(
  row: Pick<Row<'orders'>, 'courier' | 'tracking_number' | 'tracking_url'>,
): string {
  return (
    row.tracking_url ||
    trackingUrlFor({ courier: row.courier, trackingNumber: row.tracking_number }, BUILT_IN_LAYOUTS)
  );
}
