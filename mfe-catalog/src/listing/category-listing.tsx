import { useLocation, useNavigationType } from '@haat/shared-contracts/browser/router';
import type { Category } from '@haat/shared-contracts/entities';
import { Page } from '@haat/shared-ui/layout/page';
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { FilterButton } from './filter-button';
import { ListingResults } from './listing-results';
import { ListingSearch } from './listing-search';
import styles from './listing.module.css';
import { ResultLine } from './result-line';
import { useListing } from './use-listing';

function headingOf({ name }: Category): string {
  return name.toLowerCase() === 'household' ? 'Householding' : name;
}

/** New results start at their first row, with the search box where it is. Back is the shell's to scroll. */
function useFirstRowOnChange(): RefObject<HTMLDivElement | null> {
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

export function CategoryListing({ category }: { category: Category }): ReactNode {
  const listing = useListing(category);
  const results = useFirstRowOnChange();
  return (
    <Page title={headingOf(category)} description={category.description || `Everything in ${category.name}.`}>
      <div className={styles.toolbar} data-sticky>
        <ListingSearch
          placeholder={`Search ${category.name} Products`}
          query={listing.choices.query}
          onSearch={listing.search}
        />
        <FilterButton category={category} choices={listing.choices} onApply={listing.applyFilters} />
        <ResultLine listing={listing} />
      </div>
      <div ref={results} className={styles.results}>
        <ListingResults listing={listing} />
      </div>
    </Page>
  );
}
