import type { Intent } from '@haat/shared-contracts/page-component';
import type { ReactNode } from 'react';
import { productQuery } from './product-query';
import { ProductView } from './product-view';
import { WithProduct } from './with-product';

/** The id or the handle alone picks the product: the category in the path may be any. */
export default function ProductPage(): ReactNode {
  return <WithProduct>{(product) => <ProductView key={product._id} product={product} />}</WithProduct>;
}

ProductPage.prefetch = ({ params, queryClient }: Intent): void => {
  void queryClient.prefetchQuery(productQuery(queryClient, params));
};
