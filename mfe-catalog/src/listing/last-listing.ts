/** The listing that this tab showed last, so that a product page's Back link keeps the filters. */

import type { Named } from '@haat/shared-contracts/api/reply-fields';
import { useLocation } from '@haat/shared-contracts/browser/router';
import { listingPath } from '@haat/shared-contracts/paths';
import { useEffect, useLayoutEffect, useState } from 'react';

/** Holds a category's id, and then the listing's query string. */
const STORAGE_KEY = 'haat.lastListing';

export function useRememberListing(category: Named | undefined): void {
  const { search } = useLocation();
  const listing = `${category?._id ?? ''}${search}`;
  useEffect(() => {
    try {
      sessionStorage.setItem(STORAGE_KEY, listing);
    } catch {
      // Storage is full or blocked, so Back leads to the listing without its filters.
    }
  }, [listing]);
}

export function usePathToListing({ _id, name }: Named): string {
  const [search, setSearch] = useState('');
  // The server draws the page too, and has no storage.
  useLayoutEffect(() => {
    try {
      const last = sessionStorage.getItem(STORAGE_KEY);
      setSearch(last?.startsWith(_id) ? last.slice(_id.length) : '');
    } catch {
      // Storage is blocked, so no listing was remembered.
    }
  }, [_id]);
  return listingPath(name) + search;
}
