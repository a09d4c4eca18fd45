/** The routes under /api/search. */

import {
  countedSearchSchema,
  reportQuerySchema,
  suggestionsQuerySchema,
  synonymsSchema,
} from '@haat/shared-contracts/search/inputs';
import { route } from '../../platform/http/route';
import { Sieve } from './filters';
import { findProducts, withQueryPrice } from './find-products';
import { currentCatalogue } from './live-catalogue';
import { reportReply, suggestionsReply, synonymsReply } from './replies';
import { countSearch, searchReport } from './search-counts';
import { suggest } from './suggestions';
import { merchantSynonyms, saveSynonyms } from './synonyms';

export const searchToolRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/search/suggestions',
      access: 'public',
      summary: 'Suggests searches, sub-categories, brands and products for what has been typed so far',
      reply: suggestionsReply,
      query: suggestionsQuerySchema,
    },
    async ({ runtime, query }) => ({ msg: 'Suggestions', data: await suggest(runtime, query.q ?? '') }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/search/searches',
      access: 'public',
      summary: "Counts one search for the merchant's report",
      body: countedSearchSchema,
    },
    async ({ runtime, body }) => {
      const index = await (await currentCatalogue(runtime)).index();
      const found = findProducts(index, body);
      const sieve = new Sieve(index, withQueryPrice({}, found));
      // The nearest goods are not what was asked for, and the merchant will want to know.
      const foundNothing =
        Boolean(found.reading.droppedWords) || !found.slots.some((slot) => sieve.admits(slot));
      countSearch(runtime, body.q, foundNothing);
      return { msg: 'The search has been noted', data: null };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/search/report',
      access: 'super-admin',
      summary: 'The most frequent searches, and those that found nothing',
      reply: reportReply,
      query: reportQuerySchema,
    },
    async ({ runtime, query }) => ({ msg: 'Searches', data: await searchReport(runtime, query.days) }),
  ),
  route(
    {
      method: 'GET',
      path: '/api/search/synonyms',
      access: 'super-admin',
      summary: "The shop's own synonyms",
      reply: synonymsReply,
    },
    async ({ runtime }) => ({ msg: 'Synonyms', data: { groups: await merchantSynonyms(runtime.db) } }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/search/synonyms',
      access: 'super-admin',
      summary: "Replaces the shop's own synonyms",
      reply: synonymsReply,
      body: synonymsSchema,
    },
    async ({ runtime, caller, body, basedOn }) => ({
      msg: 'The synonyms have been saved',
      data: await saveSynonyms(runtime, caller, body, basedOn),
    }),
  ),
];
