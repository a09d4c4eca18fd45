import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import type { ReactNode } from 'react';
import styles from './orders.module.css';

export function StatusBadge({ status }: { status: OrderStatus }): ReactNode {
  return (
    <span className={styles.status} data-status={status}>
      {status}
    </span>
  );
}
