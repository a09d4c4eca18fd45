import { FASHION, SAREES, SHOES } from '../testing/sample-catalog';
import { readChoices, toParams } from './listing-choices';

const written = (search: string) => toParams(readChoices(new URLSearchParams(search), FASHION));
const tidy = (search: string) => Object.fromEntries(written(search));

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
  ['takes best match as the default of a search', 'q=silk&sort=relevance', { q: 'silk' }],
  ['keeps newest under a search', 'q=silk&sort=newest', { q: 'silk', sort: 'newest' }],
  ['lets a size narrow a search', 'q=silk&option=Size:M', { q: 'silk', option: 'Size:M' }],
  ['drops what the API would refuse', `option=M&brand=&origin=${'x'.repeat(501)}&minPrice=-1&inStock=1`, {}],
  ['keeps a bound of zero', 'maxPrice=0', { maxPrice: '0' }],
  [
    'reads Indian grouping, but no decimal comma',
    'minPrice=₹1,23,456.50&maxPrice=999999,50',
    { minPrice: '123456.5' },
  ],
  [
    'reads prices as people type them',
    'minPrice=Rs.+५००&maxPrice=2,600/-',
    { minPrice: '500', maxPrice: '2600' },
  ],
  ['drops a highest price below the lowest', 'minPrice=500&maxPrice=100', { minPrice: '500' }],
])('reading the URL %s', (_behaviour, search, params) => {
  expect(tidy(search)).toEqual(params);
});

test('repeats a name for each value, once and in one order, whatever the value holds', () => {
  expect(written('brand=Zed&brand=H%26M,+Ltd&brand=Zed').getAll('brand')).toEqual(['H&M, Ltd', 'Zed']);
});

test('lets sub-categories narrow a search of the whole shop', () => {
  const choices = readChoices(new URLSearchParams(`q=silk&subCategories=junk,${SHOES._id}`));
  expect(choices.subCategories).toEqual([SHOES._id]);
});
