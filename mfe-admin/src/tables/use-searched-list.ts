import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { useNavigationType, useSearchParams } from '@haat/shared-contracts/browser/router';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';
import { useEffect, useState } from 'react';

const PAGE_SIZE = 25;
const TYPING_PAUSE_MS = 250;

export interface Search {
  /** What is typed in the box. */
  text: string;
  setText: (text: string) => void;
  /** What the list was asked for. It lives in the URL, so Back and a reload keep it. */
  query: string;
}

export interface SearchedList<Item> extends PagedList<Item> {
  search: Search;
}

/** The URL's parameters with one set, or with an empty value, removed. */
export function withParam(params: URLSearchParams, name: string, value: string): URLSearchParams {
  const next = new URLSearchParams(params);
  if (value) next.set(name, value);
  else next.delete(name);
  return next;
}

export function useSearch(): Search {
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
    const timer = setTimeout(() => setParams(withParam(params, 'q', q), { replace: true }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, query, params, setParams]);

  return { text, setText, query };
}

interface ListSource<Item> {
  topic: string;
  getPage: (
    query: { limit: number; cursor?: string; q?: string },
    signal: AbortSignal,
  ) => Promise<ListReply<Item> | undefined>;
  failureNotice?: string;
  /** Whatever else `getPage` sends. A change in it reloads the list. */
  filters?: object;
}

/** One of the API's paged lists, narrowed by the page's search box. */
export function useSearchedList<Item extends { _id: string }>(source: ListSource<Item>): SearchedList<Item> {
  const { topic, getPage, failureNotice, filters } = source;
  const search = useSearch();
  const q = search.query || undefined;
  const list = usePagedList({
    queryKey: [topic, 'mfe-admin', 'list', search.query, filters],
    getPage: (cursor, signal) => getPage({ limit: PAGE_SIZE, cursor, q }, signal),
    failureNotice,
    keepPrevious: true,
  });
  return { ...list, search };
}
