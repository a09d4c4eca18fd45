import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { formatRupees } from '@haat/shared-contracts/money';
import type { OrderEvent, OrderReturn } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { PARCEL_STATE_NAMES } from '@haat/shared-contracts/orders/parcel-state';
import { describeLineChange } from '@haat/shared-contracts/staff-orders/describe-line-change';
import type { ReactNode } from 'react';
import { When } from '../when';
import styles from './order-view.module.css';

const FIELD_NAMES: Partial<Record<keyof AddressFields, string>> = { name: 'recipient', pinCode: 'PIN code' };

function returnDetails({ lines, refund, restocked, refundNote }: OrderReturn, order: Order): string[] {
  const goods = lines.map(({ variant, count }) => {
    const line = order.products.find((each) => each.variant === variant);
    return `${count} × ${line ? lineName(line.title, line.options) : ''}`;
  });
  const stock = restocked === undefined ? '' : restocked ? ', restocked' : ', not restocked';
  return [...goods, `Worth ${formatRupees(refund)}${stock}`, ...(refundNote ? [`Note: ${refundNote}`] : [])];
}

/** A heading, then any details. */
function describeEvent(
  { status, corrected, itemsChanged, tracking, parcel, returned }: OrderEvent,
  order: Order,
): string[] {
  if (returned) return ['Return Recorded', ...returnDetails(returned, order)];
  if (itemsChanged) {
    const total = `Grand total now ${formatRupees(itemsChanged.grandTotal)}`;
    return ['Items Changed', ...itemsChanged.lines.map(describeLineChange), total];
  }
  if (parcel) return [`Parcel ${parcel === 'on-its-way' ? 'On Its Way Again' : PARCEL_STATE_NAMES[parcel]}`];
  if (corrected) {
    return [
      'Address Corrected',
      `Changed: ${corrected.map((field) => FIELD_NAMES[field] ?? field).join(', ')}`,
    ];
  }
  if (tracking) {
    const details = [tracking.courier, tracking.trackingNumber].filter(Boolean).join(', ');
    return details ? ['Tracking Updated', details] : ['Tracking Removed'];
  }
  return [status ?? 'Order Changed'];
}

export function Timeline({ order, events }: { order: Order; events: OrderEvent[] }): ReactNode {
  return (
    <ol className={styles.timeline}>
      {events.map((event, index) => {
        const [heading, ...details] = describeEvent(event, order);
        return (
          <li key={index}>
            <strong>{heading}</strong>
            {details.map((detail, place) => (
              <span key={place}>{detail}</span>
            ))}
            <span className="text-body-secondary">
              <When at={event.at} />, by {event.by}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
