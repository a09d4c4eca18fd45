import { useParams } from '@haat/shared-contracts/browser/router';
import type { Intent } from '@haat/shared-contracts/page-component';
import type { ReactNode } from 'react';
import { productQuery } from './product-query';
import { ProductView } from './product-view';
import { WithProduct } from './with-product';

/** The id alone picks the product: the category in the path may be any. */
export default function ProductPage(): ReactNode {
  const { productId = '' } = useParams();
  return (
    <WithProduct productId={productId}>
      {(product) => <ProductView key={product._id} product={product} />}
    </WithProduct>
  );
}

ProductPage.prefetch = ({ params: { productId = '' }, queryClient }: Intent): void => {
  void queryClient.prefetchQuery(productQuery(productId.toLowerCase()));
};
