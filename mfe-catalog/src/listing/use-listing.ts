import { useNavigationType, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { useEffect, useState } from 'react';
import { productList } from './get-products';
import { NO_FILTERS, readChoices, toParams, type ListingChoices } from './listing-choices';

const FILTER_PAUSE_MS = 300;

export interface Listing {
  /** Undefined for a search of the whole shop. */
  category: Category | undefined;
  choices: ListingChoices;
  list: PagedList<Product>;
  /** The spelling that the results are for, when nothing matched the typed one. */
  correctedQuery: string | undefined;
  /** There is nothing to show yet, or filters have just been applied. */
  loading: boolean;
  search: (query: string) => void;
  apply: (changes: Partial<ListingChoices>) => void;
}

/** Typing replaces the history entry, and applying filters adds one, so Back undoes a filter but not a letter. */
export function useListing(category?: Category): Listing {
  const [params, setParams] = useSearchParams();
  const choices = readChoices(params, category);
  const typed = String(useNavigationType()) === 'REPLACE';
  const list = usePagedList({ ...productList(category?._id, choices), keepPrevious: typed });
  const firstPage: ProductListReply | undefined = list.query.data?.pages[0];

  // The request runs during the pause, so a slow one costs no extra time.
  const [pausing, setPausing] = useState(false);
  useEffect(() => {
    if (!pausing) return undefined;
    const timer = setTimeout(() => setPausing(false), FILTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pausing]);

  return {
    category,
    choices,
    list,
    correctedQuery: firstPage?.correctedQuery,
    loading: pausing || list.query.isPending,
    search(query) {
      // Starting or clearing a search resets the filters. Rewording it keeps them.
      const reworded = query && choices.query;
      setParams(toParams({ ...choices, ...(!reworded && NO_FILTERS), query }), { replace: true });
    },
    apply(changes) {
      const next = toParams(readChoices(toParams({ ...choices, ...changes }), category));
      setPausing(true);
      if (String(next) !== String(params)) setParams(next);
    },
  };
}
