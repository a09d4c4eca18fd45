import { Page } from '@haat/shared-ui/layout/page';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { useFirstLoad } from '../use-first-load';
import { AccountantPanel } from './accountant-panel';
import { DocumentList } from './document-list';
import { HeldList } from './held-list';
import styles from './invoices.module.css';
import { NextNumbers } from './next-numbers';

export default function InvoicesPage(): ReactNode {
  const loading = useFirstLoad();
  return (
    <Page
      title="Invoices"
      description="Issued on packing or dispatch, and never changed. Without a GSTIN, the shop issues receipts."
    >
      {loading && <Loading />}
      <div className={loading ? 'd-none' : styles.sections}>
        <HeldList />
        <div className={styles.tools}>
          <AccountantPanel />
          <NextNumbers />
        </div>
        <DocumentList />
      </div>
    </Page>
  );
}
