import { callApi } from '@haat/shared-contracts/browser/http';
import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import { applyRemittance, previewRemittance } from '@haat/shared-contracts/cash/calls';
import { REMITTANCE_COLUMNS } from '@haat/shared-contracts/couriers/sheet-columns';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import styles from '../couriers/couriers.module.css';
import { SheetUpload } from '../couriers/sheet-upload';
import { RefundsPanel } from '../refunds/refunds-panel';
import tabs from '../tabs.module.css';
import { CashOrders } from './cash-orders';
import { EarlierOrders } from './mark-paid';
import { MonthPanel } from './month-panel';

const VIEWS = { orders: 'From Couriers', refunds: 'Refunds', month: 'By Month' };

function FromCouriers(): ReactNode {
  return (
    <>
      <Panel title="Remittance">
        <p className={styles.advice}>
          Upload a courier&rsquo;s sheet of the cash that it has paid over. No payment is recorded twice.
        </p>
        <SheetUpload
          label="Upload Remittance"
          columns={REMITTANCE_COLUMNS}
          noun="payment"
          preview={(request) => callApi(previewRemittance, request)}
          apply={(request) => callApi(applyRemittance, request)}
        />
        <EarlierOrders />
      </Panel>
      <CashOrders />
    </>
  );
}

export default function CashPage(): ReactNode {
  const [params] = useSearchParams();
  const current = Object.keys(VIEWS).find((view) => view === params.get('view')) ?? 'orders';
  return (
    <Page title="Cash">
      <nav aria-label="Cash" className={tabs.tabs}>
        {Object.entries(VIEWS).map(([view, name]) => (
          <Link key={view} to={`?view=${view}`} replace aria-current={view === current}>
            {name}
          </Link>
        ))}
      </nav>
      <div className={styles.stack}>
        {current === 'orders' && <FromCouriers />}
        {current === 'refunds' && <RefundsPanel />}
        {current === 'month' && <MonthPanel />}
      </div>
    </Page>
  );
}
