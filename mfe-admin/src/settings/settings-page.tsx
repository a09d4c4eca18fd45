import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import tabs from '../tabs.module.css';
import { AlertsSection } from './alerts-section';
import { AnalyticsSection } from './analytics-section';
import { DeliverySection } from './delivery-section';
import { CheckoutSection } from './checkout-section';
import { useSettings, type SettingsReply } from './get-settings';
import { LookSection } from './look-section';
import { GatewaySection, MESSAGES_TAB } from './messages/gateway-section';
import { AccountsSection, CodSection, ReturnsSection } from './rule-sections';
import styles from './settings.module.css';
import { CareSection, IdentitySection, PoliciesSection, SellerSection } from './shop-sections';
import { TaxSection } from './tax-section';

const TABS = [
  { name: 'Shop', sections: [IdentitySection, LookSection, AlertsSection] },
  { name: 'Tax', sections: [SellerSection, TaxSection] },
  { name: 'Orders', sections: [CheckoutSection, CodSection, ReturnsSection] },
  { name: 'Delivery', sections: [DeliverySection] },
  { name: MESSAGES_TAB, sections: [GatewaySection] },
  { name: 'Pages', sections: [CareSection, PoliciesSection] },
  { name: 'Accounts', sections: [AccountsSection] },
  { name: 'Analytics', sections: [AnalyticsSection] },
];

function Sections({ data: settings, chargesTax }: SettingsReply): ReactNode {
  const [params] = useSearchParams();
  const open = TABS.find(({ name }) => name === params.get('tab')) ?? TABS[0];
  return (
    <div className={styles.sections}>
      {chargesTax && !settings.seller.gstin && (
        <p role="note" className={styles.warning}>
          <TriangleAlert size={20} />
          <span>
            <strong>You are charging tax without a GSTIN.</strong> Only a registered seller may collect GST.
            Fill in Seller Details, under Tax. If you save them with no GSTIN, the shop stops adding tax.
          </span>
        </p>
      )}
      <nav aria-label="Settings" className={tabs.tabs}>
        {TABS.map((tab) => (
          <Link key={tab.name} to={`?tab=${tab.name}`} replace aria-current={tab === open}>
            {tab.name}
          </Link>
        ))}
      </nav>
      {/* All stay mounted, so changing the tab loses nothing that was typed. */}
      {TABS.map((tab) => (
        <div key={tab.name} className={styles.sections} hidden={tab !== open}>
          {tab.sections.map((Section, index) => (
            <Section key={index} {...settings} />
          ))}
        </div>
      ))}
    </div>
  );
}

export default function SettingsPage(): ReactNode {
  const query = useSettings();
  return (
    <Page
      title="Settings"
      description="Each section is saved by itself."
      width="narrow"
      aside={
        <Link to={PATHS.setup} className="btn btn-outline-secondary">
          Set-up Guide
        </Link>
      }
    >
      {query.data ? <Sections {...query.data} /> : <Waiting query={query} />}
    </Page>
  );
}
