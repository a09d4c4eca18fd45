import { Link } from '@haat/shared-contracts/browser/router';
import type { Dashboard } from '@haat/shared-contracts/dashboard/dashboard';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ChartConfiguration } from 'chart.js';
import { useMemo, type ReactNode } from 'react';
import { ChartCanvas, themeColour } from './chart-canvas';
import styles from './dashboard.module.css';
import { ordersPath } from './wording';

const COLOURS: Record<OrderStatus, string> = {
  'Order Placed': 'gray-700',
  Processing: 'amber-500',
  Dispatched: 'green-300',
  Delivered: 'green-700',
  Cancelled: 'gray-300',
  Rejected: 'red-700',
};

function chartOf(statuses: Dashboard['ordersByStatus']): ChartConfiguration<'doughnut'> {
  const backgroundColor = statuses.map(({ status }) => themeColour(COLOURS[status]));
  return {
    type: 'doughnut',
    data: {
      labels: statuses.map(({ status }) => status),
      datasets: [{ data: statuses.map(({ count }) => count), backgroundColor }],
    },
    options: { locale: 'en-IN', cutout: '64%' },
  };
}

export function StatusPanel({ ordersByStatus, from, to }: Dashboard): ReactNode {
  const chart = useMemo(() => chartOf(ordersByStatus), [ordersByStatus]);
  return (
    <Panel title="Orders by Status">
      {ordersByStatus.some(({ count }) => count > 0) && (
        <ChartCanvas
          label="A ring chart of orders by status. The list below has its figures."
          chart={chart}
        />
      )}
      <ul className={styles.rows}>
        {ordersByStatus.map(({ status, count }) => (
          <li key={status}>
            <Link to={ordersPath({ status, from, to })}>
              <span className={styles.key} style={{ background: `var(--haat-${COLOURS[status]})` }} />
              {status} <strong>{count.toLocaleString('en-IN')}</strong>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
