import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import type { DisplayedPrice } from '@haat/shared-contracts/catalog/displayed-price';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import styles from './product-view.module.css';
import { SizeChart } from './size-chart';

/** A row for each filled field, by its label. */
function detailRows({ details }: Product): Record<string, ReactNode> {
  const filled = DETAIL_FIELDS.filter(({ key, ownPlace }) => !ownPlace && details[key]).reverse();
  return Object.fromEntries(
    filled.map(({ key, label, multiline }) => [
      label,
      multiline ? <span className={styles.description}>{details[key]}</span> : details[key],
    ]),
  );
}

export function ProductDetails({ product, price }: { product: Product; price: DisplayedPrice }): ReactNode {
  const { sizeChart } = product.details;
  return (
    <>
      <h2>Product Details</h2>
      <DetailList
        details={{
          Name: product.title,
          Brand: product.brand,
          Category: product.categoryObj.name,
          'Sub Category': product.subCategoryObj.name,
          Price: (
            <>
              {price.from && 'From '}
              <Price rupees={price.variant.price} />
            </>
          ),
          ...detailRows(product),
        }}
      />
      {sizeChart && <SizeChart chart={sizeChart} />}
    </>
  );
}
