import { PRODUCT_SORTS } from '@haat/shared-contracts/api/protocol';
import { callApi, CallError } from '@haat/shared-contracts/browser/http';
import { useParams, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { ReplyOf } from '@haat/shared-contracts/api/call';
import { listCollectionProducts } from '@haat/shared-contracts/collections/calls';
import { previewPicture } from '@haat/shared-contracts/media/preview-picture';
import { collectionPath } from '@haat/shared-contracts/paths';
import { Page, PageFrame } from '@haat/shared-ui/layout/page';
import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import { LoadMore } from '@haat/shared-ui/lists/load-more';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { NotFound } from '@haat/shared-ui/states/not-found';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadingGrid } from '../cards/loading-grid';
import { PAGE_SIZE } from '../cards/page-size';
import { ProductGrid } from '../cards/product-grid';
import { SortSelect } from '../listing/sort-select';
import { LISTINGS_KEY } from '../query-keys';
import { useWishlist } from '../wishlist/use-wishlist';

const SORTS = PRODUCT_SORTS.filter((sort) => sort !== 'relevance');

export default function CollectionPage(): ReactNode {
  const { slug = '' } = useParams();
  const [params, setParams] = useSearchParams();
  const sort = SORTS.find((each) => each === params.get('sort')) ?? 'newest';
  const { savedIds, setSaved } = useWishlist();
  const list = usePagedList({
    queryKey: [...LISTINGS_KEY, 'collection', slug, sort],
    getPage: (cursor, signal) =>
      callApi(listCollectionProducts, {
        params: { slug },
        query: { limit: PAGE_SIZE, cursor, sort },
        signal,
      }),
    keepPrevious: true,
  });
  const { items, query } = list;
  const collection = (query.data?.pages[0] as ReplyOf<typeof listCollectionProducts> | undefined)?.collection;
  const image = items[0] && previewPicture(items[0].imageUrl);
  usePageMeta(
    collection
      ? {
          title: collection.title,
          description: collection.description,
          canonical: collectionPath(collection.slug),
          image,
        }
      : {},
  );

  if (query.error instanceof CallError && query.error.status === 404) return <NotFound />;
  if (!collection)
    return (
      <PageFrame>{query.isError ? <LoadFailure query={query} heading="h1" /> : <LoadingGrid />}</PageFrame>
    );
  const sorter = (
    <SortSelect value={sort} extra={['rating']} onChange={(next) => setParams({ sort: next })} />
  );
  return (
    <Page title={collection.title} description={collection.description} aside={sorter}>
      {items.length === 0 && (
        <EmptyState icon={PackageOpen} title="No Products" text="Nothing here is on sale at the moment." />
      )}
      <ProductGrid
        products={items}
        savedIds={savedIds}
        onWish={setSaved}
        outdated={query.isPlaceholderData}
      />
      <LoadMore list={list} />
    </Page>
  );
}
