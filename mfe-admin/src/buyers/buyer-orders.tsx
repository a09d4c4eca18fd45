import { callApi } from '@haat/shared-contracts/browser/http';
import { listBuyerOrders } from '@haat/shared-contracts/buyers/calls';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import { PagedTable } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { orderColumns } from '@haat/shared-ui/orders/order-columns';
import type { ReactNode } from 'react';

const SAME_IN_EVERY_ROW = ['Order By', 'Payment Type'];
const COLUMNS = orderColumns({ pathOf: manageOrderPath }).filter(
  ({ header }) => !SAME_IN_EVERY_ROW.includes(header),
);

/** It grows as it is scrolled, so it must be last on its page. */
export function BuyerOrders({ userId }: { userId: string }): ReactNode {
  const list = usePagedList({
    queryKey: ['orders', 'mfe-admin', 'of-buyer', userId],
    getPage: (cursor, signal) =>
      callApi(listBuyerOrders, { params: { userId }, query: { limit: 25, cursor }, signal }),
  });
  return (
    <>
      <h2 className="mt-4 mb-3">Orders</h2>
      <PagedTable
        label="Orders"
        columns={COLUMNS}
        list={list}
        empty={<p className="text-body-secondary">None yet.</p>}
      />
    </>
  );
}
