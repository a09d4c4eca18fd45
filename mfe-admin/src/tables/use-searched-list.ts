import type { ListReply } from '@haat/shared-contracts/api';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useNavigationType, useSearchParams } from '@haat/shared-contracts/browser/router';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { useEffect, useState } from 'react';

const PAGE_SIZE = 25;
const TYPING_PAUSE_MS = 250;

export interface Search {
  /** What stands in the box. */
  text: string;
  setText: (text: string) => void;
  /** What the list was asked for. It lives in the URL, so Back and a reload keep it. */
  query: string;
}

export interface SearchedList<Item> extends PagedList<Item> {
  search: Search;
}

function useSearch(): Search {
  const [params, setParams] = useSearchParams();
  const query = params.get('q') ?? '';
  const [text, setText] = useState(query);
  const navigation: string = useNavigationType();

  // Typing replaces the URL. Any other change of it, by a link or by Back, fills the box.
  useEffect(() => {
    if (navigation !== 'REPLACE') setText(query);
  }, [navigation, query]);

  useEffect(() => {
    const q = text.trim();
    if (q === query) return undefined;
    const timer = setTimeout(() => setParams(q ? { q } : {}, { replace: true }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, query, setParams]);

  return { text, setText, query };
}

interface ListSource {
  topic: string;
  url: string;
  failureNotice?: string;
}

/** One of the API's paged lists, narrowed by the page's search box. */
export function useSearchedList<Item extends { _id: string }>(source: ListSource): SearchedList<Item> {
  const { topic, url, failureNotice } = source;
  const search = useSearch();
  const q = search.query || undefined;
  const list = usePagedList({
    queryKey: [topic, 'mfe-admin', 'list', search.query],
    getPage: (cursor, signal) =>
      callAsUser<ListReply<Item>>({ url, params: { limit: PAGE_SIZE, cursor, q }, signal }),
    failureNotice,
    keepPrevious: true,
  });
  return { ...list, search };
}
