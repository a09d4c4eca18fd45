import { useQuery } from '@haat/shared-contracts/browser/query';
import type { ReactNode } from 'react';
import { ProductRow } from '../cards/product-row';
import { relatedQuery } from './get-related';

/** These are optional, so a failure shows nothing. */
export function RelatedProducts({ productId }: { productId: string }): ReactNode {
  const { data: products = [] } = useQuery(relatedQuery(productId));
  return <ProductRow title="You May Also Like" label="Related products" products={products} />;
}
