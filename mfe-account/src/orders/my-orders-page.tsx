import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { listMyOrders } from '@haat/shared-contracts/orders/calls';
import { orderPath, SHOP_PATH } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { PagedTable } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { orderColumns } from '@haat/shared-ui/orders/order-columns';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';

const PAGE_SIZE = 20;
const COLUMNS = orderColumns({ pathOf: orderPath });

export default function MyOrdersPage(): ReactNode {
  const orders = usePagedList({
    queryKey: ['orders', 'mfe-account'],
    getPage: (cursor, signal) => callApi(listMyOrders, { query: { limit: PAGE_SIZE, cursor }, signal }),
    failureNotice: 'Getting All Your Orders is Failed!',
  });
  // Its forms are downloaded only in a shop that needs them, and the list works without them.
  const { data: claim } = useQuery({
    queryKey: ['code', 'mfe-account', 'claim-orders'],
    queryFn: () => import('./claim-orders'),
    enabled: shopFacts().store.checkout?.guests === true,
    staleTime: Infinity,
  });
  return (
    <Page title="My Orders" description="Newest first. Totals include tax.">
      <PagedTable
        label="My Orders"
        columns={COLUMNS}
        list={orders}
        empty={
          <EmptyState icon={PackageOpen} title="No Products" text="You have no orders yet.">
            <Link to={SHOP_PATH} className="btn btn-primary">
              Start Shopping
            </Link>
          </EmptyState>
        }
      />
      {claim && <claim.ClaimOrders />}
    </Page>
  );
}
