import { callApi } from '@haat/shared-contracts/browser/http';
import { listDocuments } from '@haat/shared-contracts/invoices/calls';
import { DOCUMENT_NAMES } from '@haat/shared-contracts/invoices/document-kinds';
import type { OrderDocument } from '@haat/shared-contracts/invoices/documents';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { DocumentDownload, IssuedOn } from '@haat/shared-ui/orders/order-documents';
import { Price } from '@haat/shared-ui/price';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { OrderButton } from '../orders/order-button';
import { useSearchedList } from '../tables/use-searched-list';
import styles from './invoices.module.css';

const COLUMNS: Column<OrderDocument>[] = [
  {
    header: 'Number',
    onPhone: 'lead',
    cell: ({ number }) => <strong className="text-nowrap">{number}</strong>,
  },
  {
    header: 'Type',
    cell: ({ kind, against }) => (
      <span>
        {DOCUMENT_NAMES[kind]}
        {against && <div className={styles.advice}>Against {against}</div>}
      </span>
    ),
  },
  { header: 'Date', cell: (document) => <IssuedOn document={document} /> },
  { header: 'Buyer', cell: ({ buyerName }) => <span className={styles.typed}>{buyerName}</span> },
  { header: 'Order', cell: ({ orderId }) => <OrderButton orderId={orderId} /> },
  { header: 'Tax', align: 'end', cell: ({ tax }) => <Price rupees={tax} /> },
  {
    header: 'Total',
    align: 'end',
    cell: ({ grandTotal }) => <Price rupees={grandTotal} className="fw-bold" />,
  },
  {
    header: 'File',
    align: 'end',
    onPhone: 'foot',
    cell: (document) => <DocumentDownload document={document} />,
  },
];

export function DocumentList(): ReactNode {
  const list = useSearchedList({
    topic: 'documents',
    getPage: (query, signal) => callApi(listDocuments, { query, signal }),
  });
  const empty = list.search.query ? (
    <EmptyState icon={ReceiptText} title="No such number" text="Try its last few digits." />
  ) : (
    <EmptyState
      icon={ReceiptText}
      title="No documents yet"
      text="The first is issued when you pack or dispatch an order."
    />
  );
  return (
    <section aria-label="Documents">
      <div className={styles.head}>
        <h2>Documents</h2>
        <SearchBox placeholder="Search by number" value={list.search.text} onChange={list.search.setText} />
      </div>
      <PagedTable label="Documents" columns={COLUMNS} list={list} empty={empty} />
    </section>
  );
}
