import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import { countOrdersByStatus } from '@haat/shared-contracts/orders/calls';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { ReactNode } from 'react';
import { withParam } from '../tables/use-searched-list';
import styles from '../tabs.module.css';

interface StatusTabsProps {
  filters: OrderFilters;
  /** The list's total. The counts are read again when it changes, as when a new order comes in. */
  total: number | undefined;
}

export function StatusTabs({ filters: { status: current, ...query }, total }: StatusTabsProps): ReactNode {
  const [params] = useSearchParams();
  const { data } = useQuery({
    queryKey: ['orders', 'mfe-admin', 'status-counts', query, total],
    queryFn: async ({ signal }) => (await callApi(countOrdersByStatus, { query, signal }))?.data ?? [],
    placeholderData: keepPreviousData,
    enabled: total !== undefined,
  });
  return (
    <nav aria-label="Statuses" className={styles.tabs}>
      {[undefined, ...ORDER_STATUSES].map((status) => (
        <Link
          key={status ?? ''}
          to={`?${String(withParam(params, 'status', status ?? ''))}`}
          replace
          aria-current={status === current}
        >
          {status ?? 'All'}{' '}
          <span>
            {data
              ?.filter((each) => !status || each.status === status)
              .reduce((sum, { count }) => sum + count, 0)
              .toLocaleString('en-IN')}
          </span>
        </Link>
      ))}
    </nav>
  );
}
