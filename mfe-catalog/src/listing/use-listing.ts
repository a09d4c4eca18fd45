import { useNavigationType, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { Category, Product } from '@haat/shared-contracts/entities';
import type { PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { useEffect, useState } from 'react';
import { useCategoryProducts } from './get-category-products';
import { readChoices, toParams, type Filters, type ListingChoices } from './listing-choices';

const FILTER_PAUSE_MS = 300;

export interface Listing {
  choices: ListingChoices;
  list: PagedList<Product>;
  /** There is nothing to show yet, or filters have just been applied. */
  loading: boolean;
  search: (query: string) => void;
  applyFilters: (filters: Filters) => void;
}

/** Typing replaces the history entry, and applying filters adds one, so Back undoes a filter but not a letter. */
export function useListing(category: Category): Listing {
  const [params, setParams] = useSearchParams();
  const choices = readChoices(params, category);
  const typed = String(useNavigationType()) === 'REPLACE';
  const list = useCategoryProducts(category._id, choices, { keepPrevious: typed });

  // The request runs during the pause, so a slow one costs no extra time.
  const [pausing, setPausing] = useState(false);
  useEffect(() => {
    if (!pausing) return undefined;
    const timer = setTimeout(() => setPausing(false), FILTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pausing]);

  return {
    choices,
    list,
    loading: pausing || list.query.isPending,
    search(query) {
      // The filter goes, so clearing the search brings back the whole category.
      setParams(toParams({ ...choices, query, subCategories: null }), { replace: true });
    },
    applyFilters(filters) {
      const next = new URLSearchParams(toParams({ ...choices, ...filters }));
      setPausing(true);
      if (String(next) !== String(params)) setParams(next);
    },
  };
}
