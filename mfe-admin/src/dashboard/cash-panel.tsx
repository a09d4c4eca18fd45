import { Link } from '@haat/shared-contracts/browser/router';
import type { Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import { formatRupees } from '@haat/shared-contracts/money';
import { counted } from '@haat/shared-contracts/text/counted';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import styles from './dashboard.module.css';
import { ordersPath } from './wording';

export function CashPanel({ cashToCollect }: Dashboard): ReactNode {
  return (
    <Panel title="Cash Still to Collect">
      <ul className={styles.rows}>
        {cashToCollect.byStatus.map(({ status, orders, amount }) => (
          <li key={status}>
            <Link to={ordersPath({ status })}>
              <span>
                {status} <small>{counted(orders, 'order')}</small>
              </span>{' '}
              <strong>{formatRupees(amount)}</strong>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
