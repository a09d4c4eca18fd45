import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { CircleCheck, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './order-marks.module.css';

/** In the list: whether an order repeats another, and whether its buyer has confirmed it. */
export function OrderMarks({ order: { repeatOf, confirmed } }: { order: Order }): ReactNode {
  if (!repeatOf && !confirmed) return null;
  const repeat = repeatOf && `Repeat of ${orderReference(repeatOf)}`;
  return (
    <div className={styles.marks}>
      {repeat && (
        <span className={styles.repeat} title={repeat}>
          <Copy size={14} />
          {repeat}
        </span>
      )}
      {confirmed && (
        <span className={styles.confirmed} title="Confirmed">
          <CircleCheck size={14} />
          Confirmed
        </span>
      )}
    </div>
  );
}
