import { callApi } from '@haat/shared-contracts/browser/http';
import { listHeldInvoices } from '@haat/shared-contracts/invoices/calls';
import type { PendingInvoice } from '@haat/shared-contracts/invoices/documents';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import type { ReactNode } from 'react';
import { OrderButton } from '../orders/order-button';
import styles from './invoices.module.css';

function waitsFor({ unknownState, linesWithoutHsn: [first, ...more], awaitsNumber }: PendingInvoice): string {
  const needs = [
    unknownState !== null && `The state meant by “${unknownState}”`,
    first && `The HSN of ${first.title}${more.length > 0 ? ` and ${more.length} more` : ''}`,
    awaitsNumber && 'Its number, under Next Numbers',
  ];
  return needs.filter(Boolean).join('. ') || 'Your confirmation';
}

const COLUMNS: Column<PendingInvoice>[] = [
  { header: 'Order', cell: (held) => <strong>{orderReference(held._id)}</strong> },
  { header: 'Buyer', cell: (held) => <span className={styles.typed}>{held.buyerName}</span> },
  { header: 'Waits For', cell: (held) => <span className={styles.typed}>{waitsFor(held)}</span> },
  {
    header: 'Action',
    align: 'end',
    onPhone: 'foot',
    cell: (held) => <OrderButton orderId={held._id}>Settle</OrderButton>,
  },
];

/** Takes no room while nothing is held. */
export function HeldList(): ReactNode {
  const list = usePagedList({
    queryKey: ['orders', 'mfe-admin', 'held-invoices'],
    getPage: (cursor, signal) => callApi(listHeldInvoices, { query: { limit: 25, cursor }, signal }),
  });
  if (list.items.length === 0 && !list.query.isError) return null;
  return (
    <section aria-label="On Hold">
      <div className={styles.head}>
        <h2>On Hold{list.total !== undefined && ` (${list.total})`}</h2>
      </div>
      <PagedTable label="Held invoices" columns={COLUMNS} list={list} empty={null} />
    </section>
  );
}
