import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { listProducts } from '@haat/shared-contracts/search/calls';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { ProductRow } from '../cards/product-row';
import { viewedProducts } from '../product/viewed-products';

export function RecentlyViewed({ title }: { title: string }): ReactNode {
  const [ids, setIds] = useState<string[]>([]);
  // The server draws the page too, and has no storage.
  useLayoutEffect(() => setIds(viewedProducts()), []);
  const { data = [] } = useQuery({
    queryKey: ['products', 'mfe-catalog', 'viewed', ids],
    queryFn: async ({ signal }) => (await callApi(listProducts, { query: { ids: ids.join() }, signal })).data,
    enabled: ids.length > 0,
  });
  return <ProductRow title={title} products={ids.flatMap((id) => data.filter(({ _id }) => _id === id))} />;
}
