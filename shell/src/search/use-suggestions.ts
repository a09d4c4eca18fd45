import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { getSuggestions } from '@haat/shared-contracts/search/calls';
import type { Suggestions } from '@haat/shared-contracts/search/suggestions';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 150;
const NONE: Suggestions = { completions: [], subCategories: [], brands: [], products: [] };

/** The last suggestions stay while the next load. A failed call gives none, and no notice. */
export function useSuggestions(typed: string): Suggestions {
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), typed ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data } = useQuery({
    queryKey: ['products', 'shell', 'suggestions', q],
    queryFn: async ({ signal }) =>
      q ? (await callApi(getSuggestions, { query: { q }, signal })).data : NONE,
    placeholderData: keepPreviousData,
    staleTime: 30_000,
    retry: false,
  });
  return typed && data ? data : NONE;
}
