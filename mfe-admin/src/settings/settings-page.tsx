import { Link } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSettings, type SettingsReply } from './get-settings';
import { LookSection } from './look-section';
import { AccountsSection, CodSection } from './rule-sections';
import styles from './settings.module.css';
import { CareSection, IdentitySection, PoliciesSection, SellerSection } from './shop-sections';
import { TaxSection } from './tax-section';

function Sections({ data: settings, chargesTax }: SettingsReply): ReactNode {
  return (
    <div className={styles.sections}>
      {chargesTax && !settings.seller.gstin && (
        <p role="note" className={styles.warning}>
          <TriangleAlert size={20} />
          <span>
            <strong>You are charging tax without a GSTIN.</strong> Only a registered seller may collect GST.
            Fill in Seller Details. If you save them with no GSTIN, the shop stops adding tax.
          </span>
        </p>
      )}
      <IdentitySection {...settings} />
      <LookSection {...settings} />
      <SellerSection {...settings} />
      <TaxSection {...settings} />
      <CodSection {...settings} />
      <CareSection {...settings} />
      <PoliciesSection {...settings} />
      <AccountsSection {...settings} />
    </div>
  );
}

export default function SettingsPage(): ReactNode {
  const query = useSettings();
  const waiting = query.isError ? <LoadFailure query={query} /> : <Loading />;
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
      {query.data ? <Sections {...query.data} /> : waiting}
    </Page>
  );
}
