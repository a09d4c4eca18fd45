import { shortId } from '@haat/shared-contracts/api/ids';
import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import { editProductPath, productPath, stockHistoryPath } from '@haat/shared-contracts/paths';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import { SERIAL_COLUMN } from '../tables/row-parts';
import type { Selection } from '../tables/use-selection';
import styles from './manage-products-page.module.css';
import { useListState } from './way-back';

/** The shop has no page for a draft or an archived product. */
function pathOf({ _id, archived, draft, categoryObj }: Product): string {
  if (archived) return stockHistoryPath(_id);
  return draft ? editProductPath(_id) : productPath(categoryObj.name, _id);
}

function ProductCell({
  product,
  selection: { ids, full, set },
}: {
  product: Product;
  selection: Selection;
}): ReactNode {
  const { _id, title, imageUrl, categoryObj, subCategoryObj, variants, draft, archived } = product;
  const state = useListState();
  const ticked = ids.includes(_id);
  return (
    <div className="d-flex align-items-center">
      <label className={styles.tick}>
        <input
          type="checkbox"
          className="form-check-input"
          aria-label={`Select ${title}`}
          checked={ticked}
          disabled={full && !ticked}
          onChange={() => set(ticked ? ids.filter((other) => other !== _id) : [...ids, _id])}
        />
      </label>
      <Link to={pathOf(product)} state={state} className={styles.product}>
        <Picture src={imageUrl} alt="" width={52} />
        <span>
          <span className={styles.title}>{title}</span>
          <span className="text-body-secondary">
            {(draft || archived) && <span className={styles.state}>{archived ? 'Archived' : 'Draft'}</span>}
            {categoryObj.name} · {subCategoryObj.name}
            {variants.length > 1 && ` · ${variants.length} variants`}
          </span>
        </span>
      </Link>
    </div>
  );
}

function Stock({ product: { quantity, variants } }: { product: Product }): ReactNode {
  if (quantity === 0) return <span className={styles.soldOut}>0 · Sold out</span>;
  const low = variants.filter((variant) => variant.quantity <= LOW_STOCK).length;
  return (
    <span>
      {quantity.toLocaleString('en-IN')}
      {low > 0 && (
        <span className={styles.low}>{variants.length > 1 ? `${low} of ${variants.length} low` : 'Low'}</span>
      )}
    </span>
  );
}

export function productColumns(selection: Selection): Column<Product>[] {
  return [
    SERIAL_COLUMN,
    { header: 'Product ID', cell: (product) => <strong>{shortId(product._id)}</strong> },
    {
      header: 'Product',
      onPhone: 'lead',
      cell: (product) => <ProductCell product={product} selection={selection} />,
    },
    { header: 'Brand', cell: (product) => <span className={styles.brand}>{product.brand}</span> },
    {
      header: 'Price',
      align: 'end',
      cell: ({ price, variants }) => (
        <span>
          {variants.some((variant) => variant.price > price) && 'From '}
          <Price rupees={price} />
        </span>
      ),
    },
    { header: 'Quantity', align: 'end', cell: (product) => <Stock product={product} /> },
  ];
}
