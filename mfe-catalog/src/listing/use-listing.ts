import { useNavigationType, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import type { QueryReading } from '@haat/shared-contracts/search/query-reading';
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
  /** How the server read the query that the shown results are for. */
  reading: QueryReading;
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
    reading: firstPage ?? {},
    loading: pausing || list.query.isPending,
    search(query) {
      // The last search's filters could hide everything that the new one finds.
      setParams(toParams({ ...choices, ...NO_FILTERS, query }), { replace: true });
    },
    apply(changes) {
      const next = toParams(readChoices(toParams({ ...choices, ...changes }), category));
      setPausing(true);
      if (String(next) !== String(params)) setParams(next);
    },
  };
}
