import { Link } from '@haat/shared-contracts/browser/router';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadMore } from '@haat/shared-ui/lists/load-more';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Heart } from 'lucide-react';
import { useCallback, useRef, type ReactNode } from 'react';
import { LoadingGrid } from '../cards/loading-grid';
import { ProductGrid } from '../cards/product-grid';
import { useWishlistProducts } from './get-wishlist';
import { useWishlist, type Wishlist } from './use-wishlist';

function SavedProducts({ savedIds, setSaved }: Wishlist): ReactNode {
  const list = useWishlistProducts();
  const { data, isError, isFetching, hasNextPage } = list.query;
  // A removed product leaves at once, before the list has been fetched again.
  const products = list.items.filter((product) => savedIds?.has(product._id) ?? true);
  const moreComing = isFetching && Boolean(savedIds?.size);

  if (isError && !data) return <LoadFailure query={list.query} />;
  if (!data || (products.length === 0 && moreComing)) return <LoadingGrid />;
  if (products.length === 0 && !hasNextPage) {
    return (
      <EmptyState
        icon={Heart}
        title="Your Wishlist Is Empty"
        text="Press the heart on a product to keep it here."
      >
        <Link to={SHOP_PATH} className="btn btn-primary">
          Continue Shopping
        </Link>
      </EmptyState>
    );
  }
  return (
    <>
      <ProductGrid products={products} savedIds="all" onWish={setSaved} />
      <LoadMore list={list} />
    </>
  );
}

export default function WishlistPage(): ReactNode {
  const { savedIds, setSaved } = useWishlist();
  const region = useRef<HTMLDivElement>(null);
  // The pressed heart leaves with its card, so the focus needs somewhere to stay.
  const remove = useCallback(
    (productId: string) => {
      region.current?.focus({ preventScroll: true });
      setSaved(productId, false);
    },
    [setSaved],
  );
  return (
    <Page title="Wishlist" description="Saved for later, at today's prices.">
      <div ref={region} tabIndex={-1}>
        <SavedProducts savedIds={savedIds} setSaved={remove} />
      </div>
    </Page>
  );
}
