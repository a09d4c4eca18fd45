import type { BuyerWarning } from '@haat/shared-contracts/orders/order';
import { counted } from '@haat/shared-contracts/text/counted';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './orders.module.css';

export function BuyerWarningText({ rejectedParcels, blocked }: BuyerWarning): ReactNode {
  const words = [rejectedParcels > 0 && counted(rejectedParcels, 'rejected parcel'), blocked && 'Blocked'];
  const text = words.filter(Boolean).join(' · ');
  return (
    <p className={styles.warning} title={text}>
      <TriangleAlert size={16} />
      {text}
    </p>
  );
}
