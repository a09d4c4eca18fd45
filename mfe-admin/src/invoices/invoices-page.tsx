import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { DocumentList } from './document-list';
import { HeldList } from './held-list';
import styles from './invoices.module.css';
import { MonthlyReports } from './monthly-reports';
import { NextNumbers } from './next-numbers';

export default function InvoicesPage(): ReactNode {
  return (
    <Page
      title="Invoices"
      description="Issued on dispatch, and never changed. Without a GSTIN, the shop issues receipts."
    >
      <div className={styles.sections}>
        <div className={styles.tools}>
          <MonthlyReports />
          <NextNumbers />
        </div>
        <HeldList />
        <DocumentList />
      </div>
    </Page>
  );
}
