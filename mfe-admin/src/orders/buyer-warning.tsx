import type { BuyerWarning } from '@haat/shared-contracts/orders/order';
import { counted } from '@haat/shared-contracts/text/counted';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './orders.module.css';

export function Warning({ rejectedParcels, blocked }: BuyerWarning): ReactNode {
  const words = [rejectedParcels > 0 && counted(rejectedParcels, 'rejected parcel'), blocked && 'Blocked'];
  return (
    <p className={styles.warning}>
      <TriangleAlert size={16} />
      {words.filter(Boolean).join(' · ')}
    </p>
  );
}
