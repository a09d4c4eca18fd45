/** The routes under /api/search. */

import * as calls from '@haat/shared-contracts/search/calls';
import { route } from '../../platform/routing/route';
import { ProductFilter } from './filters';
import { findProducts, withQueryPrice } from './find-products';
import { currentCatalogue } from './live-catalogue';
import { countSearch, searchReport } from './search-counts';
import { suggest } from './suggestions';
import { merchantSynonyms, saveSynonyms } from './synonyms';

export const searchToolRoutes = [
  route(calls.getSuggestions, async ({ runtime, query }) => ({
    msg: 'Suggestions',
    data: await suggest(runtime, query.q ?? ''),
  })),
  route(calls.countSearch, async ({ runtime, body }) => {
    const index = await (await currentCatalogue(runtime)).index();
    const found = findProducts(index, body);
    const filter = new ProductFilter(index, withQueryPrice({}, found));
    // The nearest goods are not what was asked for, and the merchant will want to know.
    const foundNothing =
      Boolean(found.reading.droppedWords) || !found.slots.some((slot) => filter.admits(slot));
    countSearch(runtime, body.q, foundNothing);
    return { msg: 'The search has been noted', data: null };
  }),
  route(calls.getSearchReport, async ({ runtime, query }) => ({
    msg: 'Searches',
    data: await searchReport(runtime, query.days),
  })),
  route(calls.getSynonyms, async ({ runtime }) => ({
    msg: 'Synonyms',
    data: { groups: await merchantSynonyms(runtime.db) },
  })),
  route(calls.saveSynonyms, async ({ runtime, caller, body, basedOn }) => ({
    msg: 'The synonyms have been saved',
    data: await saveSynonyms(runtime, caller, body, basedOn),
  })),
];
