/** The listing that this tab showed last, so that a product page's Back link keeps the filters. */

import type { Named } from '@haat/shared-contracts/api/reply-fields';
import { useLocation } from '@haat/shared-contracts/browser/router';
import { readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';
import { listingPath } from '@haat/shared-contracts/paths';
import { useEffect, useLayoutEffect, useState } from 'react';

/** Holds a category's id, and then the listing's query string. */
const DRAFT = 'last-listing';

export function useRememberListing(category: Named | undefined): void {
  const { search } = useLocation();
  const listing = `${category?._id ?? ''}${search}`;
  useEffect(() => saveDraft(DRAFT, listing), [listing]);
}

export function usePathToListing({ _id, name }: Named): string {
  const [search, setSearch] = useState('');
  // The server draws the page too, and has no storage.
  useLayoutEffect(() => {
    const last = readDraft<string>(DRAFT);
    setSearch(last?.startsWith(_id) ? last.slice(_id.length) : '');
  }, [_id]);
  return listingPath(name) + search;
}
