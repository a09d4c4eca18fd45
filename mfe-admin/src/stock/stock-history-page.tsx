import { shortId } from '@haat/shared-contracts/api/ids';
import { Link, useParams } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { StockEntry, StockReason } from '@haat/shared-contracts/catalog/stock';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { editProductPath, manageOrderPath } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { When } from '@haat/shared-ui/when';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { NotLoaded } from '../not-loaded';
import { useProduct } from '../products/get-product';
import { useWayBack } from '../products/way-back';
import { useStockHistory } from './get-stock-history';
import { UnplacedStock } from './unplaced-stock';

const REASONS: Record<StockReason, string> = {
  opening: 'Opening stock',
  edit: 'Edited',
  order: 'Ordered',
  'order-undone': 'Cancelled or rejected',
  import: 'Imported',
  return: 'Returned',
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
        {REASONS[reason]} {orderId && <Link to={manageOrderPath(orderId)}>{shortId(orderId)}</Link>}
      </span>
    ),
  },
  { header: 'By', cell: ({ actor }) => <span className="text-break">{actor.username}</span> },
];

function Entries({ product }: { product: Product }): ReactNode {
  const list = useStockHistory(product._id);
  const plain = list.items.every(({ options }) => !variantName(options));
  return (
    <PagedTable
      label="Stock history"
      columns={COLUMNS.filter(({ header }) => !plain || header !== 'Variant')}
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
          <Entries product={product} />
        </>
      ) : (
        <NotLoaded query={query} missing="Product Not Found" back={back} />
      )}
    </Page>
  );
}
