import { Link } from '@haat/shared-contracts/browser/router';
import { PATHS, searchPath } from '@haat/shared-contracts/paths';
import { LoadMore } from '@haat/shared-ui/lists/load-more';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { PackageOpen, SearchX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { LoadingGrid } from '../cards/loading-grid';
import { ProductGrid } from '../cards/product-grid';
import type { VariantFilters } from '../variants/matching-variants';
import { useWishlist } from '../wishlist/use-wishlist';
import { isFiltered, NO_FILTERS } from './listing-choices';
import styles from './listing.module.css';
import type { Listing } from './use-listing';

/** The search page, with no words, lists the whole shop. */
function AllProductsLink(): ReactNode {
  return (
    <Link to={PATHS.search} className="btn btn-primary">
      Browse All Products
    </Link>
  );
}

function NoProducts({ listing: { category, choices, apply } }: { listing: Listing }): ReactNode {
  if (isFiltered(choices)) {
    return (
      <EmptyState icon={PackageOpen} title="No Products" text="Nothing matches these filters.">
        <button type="button" className="btn btn-primary" onClick={() => apply(NO_FILTERS)}>
          {choices.query ? 'Remove Filters' : 'Show All Products'}
        </button>
      </EmptyState>
    );
  }
  if (choices.query) {
    return (
      <EmptyState icon={SearchX} title="No Products" text="Check the spelling, or try fewer words.">
        {category && (
          <Link to={searchPath(choices.query)} className="btn btn-outline-secondary">
            Search All Categories
          </Link>
        )}
        <AllProductsLink />
      </EmptyState>
    );
  }
  const text = `Nothing is on sale in this ${category ? 'category' : 'shop'} yet.`;
  return (
    <EmptyState icon={PackageOpen} title="No Products" text={text}>
      {category && <AllProductsLink />}
    </EmptyState>
  );
}

/** Keeps its identity until one of these filters changes, so that typing a search does not redraw the cards. */
function useVariantFilters({ choices, reading: { priceFromQuery } }: Listing): VariantFilters {
  const { option, inStock } = choices;
  const minPrice = Math.max(choices.minPrice ?? 0, priceFromQuery?.min ?? 0);
  // JSON writes Infinity as null, which means no bound.
  const maxPrice = Math.min(choices.maxPrice ?? Infinity, priceFromQuery?.max ?? Infinity);
  const json = JSON.stringify({ option, minPrice, maxPrice, inStock });
  return useMemo(() => JSON.parse(json) as VariantFilters, [json]);
}

export function ListingResults({ listing }: { listing: Listing }): ReactNode {
  const { list, loading, reading } = listing;
  const { savedIds, setSaved } = useWishlist();
  const filters = useVariantFilters(listing);
  if (loading) return <LoadingGrid />;
  if (!list.query.data) return <LoadFailure query={list.query} />;
  if (list.items.length === 0) return <NoProducts listing={listing} />;
  return (
    <>
      {reading.droppedWords && (
        <p className={styles.nearest}>
          Showing the nearest results, without <b>{reading.droppedWords.join(', ')}</b>.
        </p>
      )}
      <ProductGrid
        products={list.items}
        filters={filters}
        savedIds={savedIds}
        onWish={setSaved}
        outdated={list.query.isPlaceholderData}
      />
      <LoadMore list={list} />
    </>
  );
}
