import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { DASHBOARD_PERIODS, DEFAULT_PERIOD } from '@haat/shared-contracts/dashboard/periods';
import { Page } from '@haat/shared-ui/layout/page';
import { ReloadFailure } from '@haat/shared-ui/states/reload-failure';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { NumbersToConfirm } from '../invoices/numbers-to-confirm';
import { UnplacedStock } from '../stock/unplaced-stock';
import { BestSellersPanel } from './best-sellers-panel';
import { CashPanel } from './cash-panel';
import styles from './dashboard.module.css';
import { useDashboard } from './get-dashboard';
import { Headlines } from './headlines';
import { LowStockPanel } from './low-stock-panel';
import { SalesPanel } from './sales-panel';
import { BackupPanel, HealthWarnings, useShopHealth } from './shop-health';
import { StatusPanel } from './status-panel';
import { dayName } from './wording';

export default function DashboardPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const days = DASHBOARD_PERIODS.find((period) => String(period) === params.get('days')) ?? DEFAULT_PERIOD;
  const query = useDashboard(days);
  const { data } = query;
  const health = useShopHealth();
  const waiting = <Waiting query={query} />;
  return (
    <Page
      title="Dashboard"
      description={
        <span role="status">
          {`Orders placed${data ? ` from ${dayName(data.from)} to ${dayName(data.to)}` : ''}, in India’s time`}
        </span>
      }
      aside={
        <div role="group" aria-label="Period" className={styles.periods}>
          {DASHBOARD_PERIODS.map((period) => (
            <button
              key={period}
              type="button"
              className={`btn ${period === days ? 'btn-primary' : 'btn-outline-secondary'}`}
              aria-pressed={period === days}
              onClick={() => setParams({ days: String(period) }, { replace: true })}
            >
              {period} days
            </button>
          ))}
        </div>
      }
    >
      {health && <HealthWarnings {...health} />}
      <NumbersToConfirm />
      <UnplacedStock />
      {query.isRefetchError && <ReloadFailure query={query} />}
      {data ? (
        <div className={styles.dashboard} aria-busy={query.isPlaceholderData}>
          <Headlines {...data} />
          <div className={styles.column}>
            <SalesPanel {...data} />
            <BestSellersPanel {...data} />
            {health && <BackupPanel {...health} />}
          </div>
          <div className={styles.column}>
            <StatusPanel {...data} />
            <CashPanel {...data} />
            <LowStockPanel />
          </div>
        </div>
      ) : (
        waiting
      )}
    </Page>
  );
}
