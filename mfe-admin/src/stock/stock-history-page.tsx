import { callApi } from '@haat/shared-contracts/browser/http';
import { Link, useParams } from '@haat/shared-contracts/browser/router';
import { listStockHistory } from '@haat/shared-contracts/catalog/calls';
import type { StockEntry, StockReason } from '@haat/shared-contracts/catalog/stock';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { editProductPath, manageOrderPath } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { When } from '@haat/shared-ui/when';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { NotLoaded } from '../not-loaded';
import { useProduct } from '../products/get-product';
import { useWayBack } from '../products/way-back';
import { UnplacedStock } from './unplaced-stock';

const PAGE_SIZE = 50;

const REASONS: Record<StockReason, string> = {
  opening: 'Opening stock',
  edit: 'Edited',
  order: 'Ordered',
  'order-undone': 'Cancelled or rejected',
  import: 'Imported',
  return: 'Returned',
  lost: 'Lost by the courier',
  placed: 'Moved from a removed variant',
};

const COLUMNS: Column<StockEntry>[] = [
  { header: 'When', onPhone: 'lead', cell: ({ createdAt }) => <When at={createdAt} /> },
  {
    header: 'Variant',
    cell: ({ options, retired }) => (
      <span className="text-break">{`${variantName(options) || 'No options'}${retired ? ' (removed)' : ''}`}</span>
    ),
  },
  {
    header: 'Change',
    align: 'end',
    cell: ({ change }) => <strong>{change.toLocaleString('en-IN', { signDisplay: 'exceptZero' })}</strong>,
  },
  { header: 'Stock After', align: 'end', cell: ({ stockAfter }) => stockAfter.toLocaleString('en-IN') },
  {
    header: 'Reason',
    cell: ({ reason, orderId }) => (
      <span>
        {REASONS[reason]} {orderId && <Link to={manageOrderPath(orderId)}>{orderReference(orderId)}</Link>}
      </span>
    ),
  },
  { header: 'By', cell: ({ actor }) => <span className="text-break">{actor.username}</span> },
];

function Entries({ productId }: { productId: string }): ReactNode {
  const list = usePagedList({
    queryKey: ['products', 'mfe-admin', 'stock', productId],
    getPage: (cursor, signal) =>
      callApi(listStockHistory, { params: { productId }, query: { limit: PAGE_SIZE, cursor }, signal }),
    failureNotice: 'Unable to load the stock history',
  });
  const hasVariants = list.items.some(({ options }) => variantName(options));
  return (
    <PagedTable
      label="Stock history"
      columns={COLUMNS.filter(({ header }) => hasVariants || header !== 'Variant')}
      list={list}
      empty={
        <EmptyState icon={History} title="No Changes Yet" text="Sales and edits of the stock show here." />
      }
    />
  );
}

export default function StockHistoryPage(): ReactNode {
  const { productId = '' } = useParams();
  const query = useProduct(productId, true);
  const product = query.data;
  const back = { to: useWayBack().listPath, label: 'Back to Manage Products' };
  return (
    <Page
      title="Stock History"
      description={
        product && (
          <span className="text-break">{`${product.title} · ${product.quantity.toLocaleString('en-IN')} in stock`}</span>
        )
      }
      back={back}
      aside={
        product &&
        !product.archived && (
          <Link to={editProductPath(product._id)} className="btn btn-outline-secondary">
            Edit Product
          </Link>
        )
      }
    >
      {product ? (
        <>
          <UnplacedStock productIds={[product._id]} />
          <Entries productId={product._id} />
        </>
      ) : (
        <NotLoaded query={query} missing="Product Not Found" back={back} />
      )}
    </Page>
  );
}
