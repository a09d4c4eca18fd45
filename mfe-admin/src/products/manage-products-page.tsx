import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import { MAX_PRODUCTS_AT_ONCE } from '@haat/shared-contracts/catalog/manage-products';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { editProductPath, PATHS, stockHistoryPath } from '@haat/shared-contracts/paths';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { ArchiveRestore, History, PackageOpen, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { UnplacedStock } from '../stock/unplaced-stock';
import { actionsColumn, RowButton } from '../tables/row-parts';
import { TablePage } from '../tables/table-page';
import { useRowDeletion } from '../tables/use-row-deletion';
import { useSelection } from '../tables/use-selection';
import { useArchiveProducts } from './archive-products';
import { useDeleteProduct } from './delete-product';
import { FilterBar } from './filter-bar';
import { useProducts } from './get-products';
import { listedFields } from './listed-fields';
import { productColumns } from './product-columns';
import { SelectionBar } from './selection-bar';
import { useListState } from './way-back';

export default function ManageProductsPage(): ReactNode {
  const products = useProducts();
  const { filters, search, items } = products;
  const selection = useSelection(items, JSON.stringify([filters, search.query]), MAX_PRODUCTS_AT_ONCE);
  const deletion = useRowDeletion('Product', useDeleteProduct());
  const restore = useArchiveProducts('restore');
  const navigate = useNavigate();
  const state = useListState();
  const filtered = Boolean(filters.state ?? filters.stock);

  const actions = actionsColumn((product: Product) => {
    const { _id, title, archived } = product;
    return (
      <>
        <IconButton
          icon={History}
          label={`Stock history of ${title}`}
          tooltip="Stock history"
          onClick={() => void navigate(stockHistoryPath(_id), { state })}
        />
        {archived ? (
          <RowButton
            icon={ArchiveRestore}
            label={`Restore ${title}`}
            tooltip="Restore"
            busy={restore.isPending && restore.variables.some((each) => each._id === _id)}
            onClick={() => restore.mutate([product])}
          />
        ) : (
          <>
            <IconButton
              icon={Pencil}
              label={`Edit ${title}`}
              tooltip="Edit"
              onClick={() => void navigate(editProductPath(_id), { state })}
            />
            {deletion.button({ id: _id, name: title, basedOn: listedFields(product) })}
          </>
        )}
      </>
    );
  });

  return (
    <>
      <TablePage
        noun="Products"
        searchPlaceholder="Search Products"
        list={products}
        filtered={filtered}
        filters={
          <>
            <UnplacedStock />
            <FilterBar filters={filters} />
            <SelectionBar products={items} selection={selection} />
          </>
        }
        columns={[...productColumns(selection), actions]}
        empty={{
          icon: PackageOpen,
          title: 'No Products Found',
          text: filtered ? 'No product matches these filters.' : 'Upload a product, and it shows here.',
        }}
        action={
          <Link to={PATHS.uploadProduct} className="btn btn-primary" aria-label="Upload Product">
            <Plus size={18} /> Upload
          </Link>
        }
      />
      {deletion.dialog}
    </>
  );
}
