import { Link } from '@haat/shared-contracts/browser/router';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';

/** A small button that opens the order's page. It shows the order's reference unless it is given a label. */
export function OrderButton({ orderId, children }: { orderId: string; children?: string }): ReactNode {
  return (
    <Link
      to={manageOrderPath(orderId)}
      className={`btn btn-sm ${children ? 'btn-outline-primary' : 'btn-outline-secondary'}`}
      aria-label={`${children ?? 'Open'} order ${orderReference(orderId)}`}
    >
      {children ?? orderReference(orderId)}
    </Link>
  );
}
