import { Page } from '@haat/shared-ui/layout/page';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { useFirstLoad } from '../use-first-load';
import { DeliveryLog } from './delivery-log';
import styles from './integrations.module.css';
import { ApiKeysPanel, ServicesPanel, WebhooksPanel } from './panels';

export default function IntegrationsPage(): ReactNode {
  const loading = useFirstLoad();
  return (
    <Page title="Integrations" description="Other programs that work with this shop." width="medium">
      {loading && <Loading />}
      <div className={loading ? 'd-none' : styles.panels}>
        <ApiKeysPanel />
        <WebhooksPanel />
        <DeliveryLog />
        <ServicesPanel />
      </div>
    </Page>
  );
}
