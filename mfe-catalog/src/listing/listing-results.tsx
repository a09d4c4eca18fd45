import { LoadMore } from '@haat/shared-ui/lists/load-more';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { PackageOpen, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadingGrid } from '../cards/loading-grid';
import { ProductGrid } from '../cards/product-grid';
import { useWishlist } from '../wishlist/use-wishlist';
import type { Listing } from './use-listing';

function NoProducts({ listing: { choices, applyFilters } }: { listing: Listing }): ReactNode {
  if (choices.query) {
    return <EmptyState icon={SearchX} title="No Products" text="Check the spelling, or try fewer words." />;
  }
  if (!choices.subCategories) {
    return (
      <EmptyState icon={PackageOpen} title="No Products" text="Nothing is on sale in this category yet." />
    );
  }
  return (
    <EmptyState icon={PackageOpen} title="No Products" text="Nothing matches these filters.">
      <button
        type="button"
        className="btn btn-primary"
        onClick={() => applyFilters({ ...choices, subCategories: null })}
      >
        Show All Products
      </button>
    </EmptyState>
  );
}

export function ListingResults({ listing }: { listing: Listing }): ReactNode {
  const { list, loading } = listing;
  const { savedIds, setSaved } = useWishlist();
  if (loading) return <LoadingGrid />;
  if (!list.query.data) return <LoadFailure query={list.query} />;
  if (list.items.length === 0) return <NoProducts listing={listing} />;
  return (
    <>
      <ProductGrid
        products={list.items}
        isSaved={(productId) => savedIds?.has(productId) ?? false}
        onWish={setSaved}
        outdated={list.query.isPlaceholderData}
      />
      <LoadMore list={list} />
    </>
  );
}
