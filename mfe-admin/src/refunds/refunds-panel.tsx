import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { formatRupees } from '@haat/shared-contracts/money';
import { listRefunds } from '@haat/shared-contracts/refunds/calls';
import type { Refund } from '@haat/shared-contracts/refunds/refund';
import { Panel } from '@haat/shared-ui/layout/panel';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { Price } from '@haat/shared-ui/price';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import { OrderButton } from '../orders/order-button';
import { useUrlTabs } from '../use-url-tabs';
import { MarkPaid, MarkUnpaid } from './refund-payment';

const PAGE_SIZE = 25;

const COMMON: Column<Refund>[] = [
  {
    header: 'Buyer',
    onPhone: 'lead',
    cell: ({ buyerName }) => <strong className="text-break">{buyerName}</strong>,
  },
  { header: 'Order', cell: ({ orderId }) => <OrderButton orderId={orderId} /> },
  { header: 'UPI ID', cell: ({ upiId }) => <span className="text-break">{upiId || 'Not given'}</span> },
];

const COLUMNS: Record<'owed' | 'paid', Column<Refund>[]> = {
  owed: [
    ...COMMON,
    { header: 'Returned', cell: ({ returnedAt }) => <When at={returnedAt} /> },
    { header: 'Owed', align: 'end', cell: ({ owed }) => <Price rupees={owed} className="fw-bold" /> },
    { header: 'Actions', onPhone: 'foot', cell: (refund) => <MarkPaid refund={refund} /> },
  ],
  paid: [
    ...COMMON,
    { header: 'Paid On', cell: ({ paidAt }) => paidAt && <When at={paidAt} /> },
    {
      header: 'Reference',
      cell: ({ reference }) => <span className="text-break">{reference || 'None'}</span>,
    },
    { header: 'Paid', align: 'end', cell: ({ paid }) => <Price rupees={paid} className="fw-bold" /> },
    { header: 'Actions', onPhone: 'foot', cell: (refund) => <MarkUnpaid refund={refund} /> },
  ],
};

export function RefundsPanel(): ReactNode {
  const [state, tabs] = useUrlTabs('refunds', 'Refunds to show', { owed: 'Owed', paid: 'Paid' });
  const list = usePagedList({
    queryKey: ['orders', 'mfe-admin', 'refunds', state],
    getPage: (cursor, signal) => callApi(listRefunds, { query: { state, cursor, limit: PAGE_SIZE }, signal }),
  });
  const { data: totals } = useQuery({
    queryKey: ['orders', 'mfe-admin', 'refund-totals'],
    queryFn: async ({ signal }) =>
      (await callApi(listRefunds, { query: { limit: 1 }, signal }))?.totals ?? null,
  });
  const sums = totals && (
    <span className="text-end">
      <strong>{formatRupees(totals.owed)}</strong> owed, {formatRupees(totals.paid)} paid
    </span>
  );
  return (
    <Panel title="Refunds" action={sums}>
      {tabs}
      <PagedTable
        label="Refunds"
        columns={COLUMNS[state]}
        list={list}
        empty={
          <p className="text-body-secondary mb-0">
            No refund {state === 'owed' ? 'is owed' : 'has been paid'}.
          </p>
        }
      />
    </Panel>
  );
}
