import { useLocation, useNavigationType } from '@haat/shared-contracts/browser/router';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { FilterButton } from '../filters/filter-button';
import { FilterChips } from '../filters/filter-chips';
import { useRememberListing } from './last-listing';
import { ListingResults } from './listing-results';
import { ListingSearch } from './listing-search';
import styles from './listing.module.css';
import { QuickChoices } from './quick-choices';
import { ResultLine } from './result-line';
import { useCountSearch } from './use-count-search';
import { useListing } from './use-listing';

/** Scrolls new results to their first row without moving the search box. On Back, the shell restores the scroll. */
function useScrollToFirstRow(): RefObject<HTMLDivElement | null> {
  const results = useRef<HTMLDivElement>(null);
  const { search } = useLocation();
  const wentBack = String(useNavigationType()) === 'POP';
  const shown = useRef(search);
  useLayoutEffect(() => {
    const changed = shown.current !== search;
    shown.current = search;
    const toolbar = results.current?.previousElementSibling;
    if (!changed || wentBack || !results.current || !toolbar) return;
    const hidden = toolbar.getBoundingClientRect().bottom - results.current.getBoundingClientRect().top;
    if (hidden > 0) window.scrollBy(0, -hidden);
  }, [search, wentBack]);
  return results;
}

/** A category's products with a search box, or the whole shop's if there is no category. */
export function ListingBody({ category }: { category?: Category }): ReactNode {
  const listing = useListing(category);
  const results = useScrollToFirstRow();
  useRememberListing(category);
  useCountSearch(listing.choices.query);
  return (
    <>
      <QuickChoices listing={listing} />
      <div className={styles.toolbar} data-sticky data-keep-clear data-has-search={Boolean(category)}>
        {category && (
          <ListingSearch
            placeholder={`Search ${category.name} Products`}
            query={listing.choices.query}
            onSearch={listing.search}
          />
        )}
        <FilterButton listing={listing} />
        <ResultLine listing={listing} />
      </div>
      <div ref={results} tabIndex={-1} className={styles.results}>
        <FilterChips
          choices={listing.choices}
          priceFromQuery={listing.reading.priceFromQuery}
          onChange={(changes) => {
            // The pressed chip is about to be removed, so move the focus first.
            results.current?.focus({ preventScroll: true });
            listing.apply(changes);
          }}
        />
        <ListingResults listing={listing} />
      </div>
    </>
  );
}
