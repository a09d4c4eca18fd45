import { CallError } from '@haat/shared-contracts/browser/http';
import type { UseQueryResult } from '@haat/shared-contracts/browser/query';
import { useParams } from '@haat/shared-contracts/browser/router';
import type { Intent } from '@haat/shared-contracts/page-component';
import { PageFrame } from '@haat/shared-ui/layout/page';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { NotFound } from '@haat/shared-ui/states/not-found';
import type { ReactNode } from 'react';
import { useProduct } from './get-product';
import { productQuery } from './product-query';
import { ProductView } from './product-view';

/** The server answers 400 to an id that is cut short or mistyped, and 404 to one that it does not know. */
function isMissing(error: unknown): boolean {
  return error instanceof CallError && (error.status === 400 || error.status === 404);
}

function Waiting({ query }: { query: UseQueryResult }): ReactNode {
  usePageTitle('Product');
  return <PageFrame>{query.isError ? <LoadFailure query={query} heading="h1" /> : <Loading />}</PageFrame>;
}

/** The id alone picks the product: the category in the path may be any. */
export default function ProductPage(): ReactNode {
  const { productId = '' } = useParams();
  const query = useProduct(productId.toLowerCase());
  if (isMissing(query.error))
    return <NotFound text="This product is no longer sold, or the link is mistyped." />;
  if (!query.data) return <Waiting query={query} />;
  return <ProductView key={query.data._id} product={query.data} />;
}

ProductPage.prefetch = ({ params: { productId = '' }, queryClient }: Intent): void => {
  void queryClient.prefetchQuery(productQuery(productId.toLowerCase()));
};
