import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Offer } from '@haat/shared-contracts/catalog/offer';
import { Facts } from '@haat/shared-ui/layout/facts';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import styles from './product-view.module.css';
import { SizeChart } from './size-chart';

export function ProductFacts({ product, offer }: { product: Product; offer: Offer }): ReactNode {
  const { maker, origin, netQuantity, sizeChart } = product.details;
  return (
    <>
      <h2>Product Details</h2>
      <Facts
        facts={{
          Name: product.title,
          Brand: product.brand,
          Category: product.categoryObj.name,
          'Sub Category': product.subCategoryObj.name,
          Price: (
            <>
              {offer.from && 'From '}
              <Price rupees={offer.variant.price} />
            </>
          ),
          Description: <span className={styles.description}>{product.description}</span>,
          ...(netQuantity && { 'Net Quantity': netQuantity }),
          ...(origin && { 'Country of Origin': origin }),
          ...(maker && { 'Maker or Importer': <span className={styles.description}>{maker}</span> }),
        }}
      />
      {sizeChart && <SizeChart chart={sizeChart} />}
    </>
  );
}
