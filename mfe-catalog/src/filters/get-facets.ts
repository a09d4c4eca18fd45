import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getFacets } from '@haat/shared-contracts/search/calls';
import type { Facets } from '@haat/shared-contracts/search/facets';
import { matchParams, type ListingChoices } from '../listing/listing-choices';
import { toSearchParams } from '../listing/to-search-params';
import { FACETS_KEY } from '../query-keys';

/** The last counts stay while those of a new choice load. */
export function useFacets(categoryId: string | undefined, choices: ListingChoices): UseQueryResult<Facets> {
  const params = { category: categoryId, ...matchParams(choices) };
  return useQuery({
    queryKey: [...FACETS_KEY, params],
    queryFn: async ({ signal }) => (await callApi(getFacets, { query: toSearchParams(params), signal })).data,
    placeholderData: keepPreviousData,
    staleTime: 10_000,
  });
}
