import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import { editProductPath, PATHS, productPath } from '@haat/shared-contracts/paths';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import { PackageOpen, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { actionsColumn, RowButton, SERIAL_COLUMN } from '../tables/row-parts';
import { TablePage } from '../tables/table-page';
import { useDeleteProduct } from './delete-product';
import { useProducts } from './get-products';
import styles from './manage-products-page.module.css';

function ProductLink({ product }: { product: Product }): ReactNode {
  const { _id, title, imageUrl, categoryObj, subCategoryObj } = product;
  return (
    <Link to={productPath(categoryObj.name, _id)} className={styles.product}>
      <Picture src={imageUrl} alt="" width={52} />
      <span>
        <span className={styles.title}>{title}</span>
        <span className="text-body-secondary">
          {categoryObj.name} · {subCategoryObj.name}
        </span>
      </span>
    </Link>
  );
}

function Stock({ quantity }: { quantity: number }): ReactNode {
  return quantity > 0 ? (
    quantity.toLocaleString('en-IN')
  ) : (
    <span className={styles.soldOut}>0 · Sold out</span>
  );
}

const COLUMNS: Column<Product>[] = [
  SERIAL_COLUMN,
  { header: 'Product ID', cell: (product) => <strong>{shortId(product._id)}</strong> },
  { header: 'Product', onPhone: 'lead', cell: (product) => <ProductLink product={product} /> },
  { header: 'Brand', cell: (product) => <span className={styles.brand}>{product.brand}</span> },
  { header: 'Price', align: 'end', cell: (product) => <Price rupees={product.price} /> },
  { header: 'Quantity', align: 'end', cell: (product) => <Stock quantity={product.quantity} /> },
];

export default function ManageProductsPage(): ReactNode {
  const products = useProducts();
  const deletion = useDeleteProduct();
  const [askingAbout, setAskingAbout] = useState<string>();
  const navigate = useNavigate();

  const actions = actionsColumn(({ _id, title }: Product) => (
    <>
      <IconButton
        icon={Pencil}
        label={`Edit ${title}`}
        tooltip="Edit"
        onClick={() => void navigate(editProductPath(_id))}
      />
      <RowButton
        icon={Trash2}
        tone="danger"
        label={`Delete ${title}`}
        tooltip="Delete"
        busy={deletion.isPending && deletion.variables === _id}
        onClick={() => setAskingAbout(_id)}
      />
    </>
  ));

  function deleteProduct(): void {
    if (askingAbout) deletion.mutate(askingAbout);
    setAskingAbout(undefined);
  }

  return (
    <>
      <TablePage
        noun="Products"
        searchPlaceholder="Search Products"
        list={products}
        columns={[...COLUMNS, actions]}
        empty={{
          icon: PackageOpen,
          title: 'No Products Found',
          text: 'Upload a product, and it shows here.',
        }}
        action={
          <Link to={PATHS.uploadProduct} className="btn btn-primary" aria-label="Upload Product">
            <Plus size={18} /> Upload
          </Link>
        }
      />
      <ConfirmDialog
        open={askingAbout !== undefined}
        title="Product Delete?"
        text="Are you sure you want to delete the Product"
        onCancel={() => setAskingAbout(undefined)}
        onConfirm={deleteProduct}
      />
    </>
  );
}
