import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { DeliveryLog } from './delivery-log';
import styles from './integrations.module.css';
import { ApiKeysPanel, ServicesPanel, WebhooksPanel } from './panels';

export default function IntegrationsPage(): ReactNode {
  return (
    <Page title="Integrations" description="Other programs that work with this shop." width="medium">
      <div className={styles.panels}>
        <ApiKeysPanel />
        <WebhooksPanel />
        <DeliveryLog />
        <ServicesPanel />
      </div>
    </Page>
  );
}
