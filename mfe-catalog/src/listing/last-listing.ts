/** The listing that this tab showed last, so that a product page's Back link keeps the filters. */

import type { Named } from '@haat/shared-contracts/api/common';
import { useLocation } from '@haat/shared-contracts/browser/router';
import { listingPath } from '@haat/shared-contracts/paths';
import { useEffect, useLayoutEffect, useState } from 'react';

/** Holds a category's id, and then the listing's query string. */
const STORAGE_KEY = 'haat.lastListing';

export function useRememberListing(category: Named | undefined): void {
  const { search } = useLocation();
  const listing = `${category?._id ?? ''}${search}`;
  useEffect(() => sessionStorage.setItem(STORAGE_KEY, listing), [listing]);
}

export function usePathToListing({ _id, name }: Named): string {
  const [search, setSearch] = useState('');
  // The server draws the page too, and has no storage.
  useLayoutEffect(() => {
    const last = sessionStorage.getItem(STORAGE_KEY);
    setSearch(last?.startsWith(_id) ? last.slice(_id.length) : '');
  }, [_id]);
  return listingPath(name) + search;
}
