import { Link } from '@haat/shared-contracts/browser/router';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import styles from './couriers.module.css';

export function OrderLink({ id }: { id: string }): ReactNode {
  return (
    <Link to={manageOrderPath(id)} className={`${styles.link} fw-bold text-nowrap`}>
      {orderReference(id)}
    </Link>
  );
}
