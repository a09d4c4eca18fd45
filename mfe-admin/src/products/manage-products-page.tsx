import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import { editProductPath, PATHS, productPath } from '@haat/shared-contracts/paths';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import { PackageOpen, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { actionsColumn, SERIAL_COLUMN } from '../tables/row-parts';
import { TablePage } from '../tables/table-page';
import { useRowDeletion } from '../tables/use-row-deletion';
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
  const deletion = useRowDeletion('Product', useDeleteProduct());
  const navigate = useNavigate();

  const actions = actionsColumn(({ _id, title }: Product) => (
    <>
      <IconButton
        icon={Pencil}
        label={`Edit ${title}`}
        tooltip="Edit"
        onClick={() => void navigate(editProductPath(_id))}
      />
      {deletion.button({ id: _id, name: title })}
    </>
  ));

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
      {deletion.dialog}
    </>
  );
}
