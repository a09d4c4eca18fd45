import { useCategories } from '@haat/shared-contracts/browser/categories';
import { CallError } from '@haat/shared-contracts/browser/http';
import type { UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { PageFrame } from '@haat/shared-ui/layout/page';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { NotFound } from '@haat/shared-ui/states/not-found';
import type { ReactNode } from 'react';
import { useProduct } from './get-product';

/** The server answers 400 to an id that is cut short or mistyped, and 404 to one that it does not know. */
function isMissing(error: unknown): boolean {
  return error instanceof CallError && (error.status === 400 || error.status === 404);
}

function Missing(): ReactNode {
  // The path may be that of a category which is newer than the cached list, so this reads a stale list again.
  useCategories();
  return <NotFound text="This product is no longer sold, or the link is mistyped." />;
}

function Waiting({ query }: { query: UseQueryResult }): ReactNode {
  usePageTitle('Product');
  return <PageFrame>{query.isError ? <LoadFailure query={query} heading="h1" /> : <Loading />}</PageFrame>;
}

/** A page about the product that its URL names, with its loading, failed and missing states. */
export function WithProduct({ children }: { children: (product: Product) => ReactNode }): ReactNode {
  const query = useProduct();
  if (isMissing(query.error)) return <Missing />;
  return query.data ? children(query.data) : <Waiting query={query} />;
}
