import { FASHION, SAREES, SHOES } from '../testing/sample-catalog';
import { readChoices, toParams } from './listing-choices';

const tidy = (search: string) => toParams(readChoices(new URLSearchParams(search), FASHION));

test.each([
  ['leaves defaults out', 'q=&sort=newest', {}],
  ['drops an unknown sort', 'sort=cheapest', {}],
  ['takes every sub-category as no filter', `subCategories=${SHOES._id},${SAREES._id}`, {}],
  ['keeps none checked apart from all checked', 'subCategories=', { subCategories: '' }],
  ['drops ids of other categories', `subCategories=junk,${SHOES._id}`, { subCategories: SHOES._id }],
  ['lets a search override the filter', `q=silk&subCategories=${SHOES._id}`, { q: 'silk' }],
  ['keeps the filter under a blank search', `q=+&subCategories=${SHOES._id}`, { subCategories: SHOES._id }],
  ['trims a search and keeps its sort', 'q=+H%26M+&sort=popular', { q: 'H&M', sort: 'popular' }],
  ['cuts a search to the length that the API takes', `q=${'x'.repeat(300)}`, { q: 'x'.repeat(200) }],
])('reading the URL %s', (_behaviour, search, params) => {
  expect(tidy(search)).toEqual(params);
});
