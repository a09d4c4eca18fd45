import type { Order } from '@haat/shared-contracts/orders/order';
import type { ReactNode } from 'react';

/** Links to the courier's tracking page, where that is known. */
export function TrackingNumber({
  trackingNumber,
  trackingUrl,
}: Pick<Order, 'trackingNumber' | 'trackingUrl'>): ReactNode {
  if (!trackingUrl) return trackingNumber;
  return (
    <a href={trackingUrl} target="_blank" rel="noreferrer">
      {trackingNumber}
    </a>
  );
}
