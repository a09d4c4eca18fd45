import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadMore } from '@haat/shared-ui/lists/load-more';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Removed } from '@haat/shared-ui/states/removed';
import { Heart } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import styles from '../cards/cards.module.css';
import { LoadingGrid } from '../cards/loading-grid';
import { ProductGrid } from '../cards/product-grid';
import { useWishlistProducts } from './get-wishlist';
import { useKeptPlaces } from './use-kept-places';
import { useWishlist } from './use-wishlist';

function SavedProducts(): ReactNode {
  const { savedIds, setSaved } = useWishlist();
  const region = useRef<HTMLDivElement>(null);
  const list = useWishlistProducts();
  const { data, isError, isFetching, hasNextPage } = list.query;
  // The ids change at a press, before the list has been fetched again.
  const isSaved = ({ _id }: Product): boolean =>
    savedIds?.has(_id) ?? list.items.some((listed) => listed._id === _id);
  const { products, keepPlace } = useKeptPlaces(list.items.filter(isSaved));
  const moreComing = isFetching && Boolean(savedIds?.size);

  function remove(product: Product): void {
    keepPlace(product);
    setSaved(product, false);
  }

  function undo(product: Product): void {
    // The pressed button is about to be removed, so move the focus first.
    region.current?.focus({ preventScroll: true });
    setSaved(product, true);
  }

  const removedCard = (product: Product): ReactNode =>
    isSaved(product) ? undefined : (
      <li key={product._id} className={styles.removed}>
        <Removed name={product.title} onUndo={() => undo(product)} />
      </li>
    );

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
    <div ref={region} tabIndex={-1}>
      <ProductGrid products={products} savedIds="all" onWish={remove} replaceCard={removedCard} />
      <LoadMore list={list} />
    </div>
  );
}

export default function WishlistPage(): ReactNode {
  return (
    <Page title="Wishlist" description="Saved for later, at today's prices.">
      <SavedProducts />
    </Page>
  );
}
