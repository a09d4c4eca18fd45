import { PATHS } from '@haat/shared-contracts/paths';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { FASHION, KURTA, listOf } from '../testing/sample-catalog';
import ListingPage from './listing-page';

const PRODUCTS = `GET /api/products/categories/${FASHION._id}`;

/** Returns a function that gives the last list's query string. */
function open(search: string, reading = {}) {
  const received = serve({
    'GET /api/categories': { data: [FASHION] },
    [PRODUCTS]: { ...listOf(KURTA), ...reading },
  });
  renderPage(<ListingPage />, { route: PATHS.listing, url: `/products/fashion?${search}` });
  return () => String(received.filter(({ call }) => call === PRODUCTS).at(-1)?.params);
}

const card = async () => (await screen.findByText('Cotton Kurta')).closest('li');

test.each([
  ['under 950', null, 950, 'Up to ₹950.00', 'Kurta₹900.00'],
  ['above 1100', 1100, null, 'From ₹1,100.00', 'Kurta₹1,200.00'],
  ['950 to 1k', 950, 1000, '₹950.00 to ₹1,000.00', 'Kurta₹1,000.00'],
])('%j shows as a chip, and the card has the price that met it', async (words, min, max, chip, price) => {
  open(`q=kurta ${words}`, { priceFromQuery: { min, max, words } });
  expect(await card()).toHaveTextContent(price);
  expect(screen.getByRole('button', { name: `Remove ${chip}` })).toBeInTheDocument();
  expect(screen.getByText(/Showing/)).toHaveTextContent(`Showing 1 result with kurta ${words}`);
});

test("a card's price meets both the query's price and the filter's", async () => {
  open('q=under 2000&minPrice=1100', { priceFromQuery: { min: null, max: 2000, words: 'under 2000' } });
  expect(await card()).toHaveTextContent('Kurta₹1,200.00');
});

test.each([
  ['Remove Up to ₹950.00', 'q=kurta+red&brand=Loom&sort=relevance&limit=30'],
  ['Clear all', 'q=kurta+red&sort=relevance&limit=30'],
])('%j takes the price out of the words', async (name, expected) => {
  const priceFromQuery = { min: null, max: 950, words: 'Under 950' };
  const asked = open('q=kurta Under  950 red&brand=Loom', { priceFromQuery });
  await card();
  fireEvent.click(screen.getByRole('button', { name }));
  await waitFor(() => expect(asked()).toBe(expected));
  expect(screen.getByRole('searchbox')).toHaveValue('kurta red');
});

test('the nearest goods say which words were dropped, under the usual result line', async () => {
  open('q=purple velvet kurta', { droppedWords: ['purple', 'velvet'] });
  expect(await screen.findByText(/nearest/)).toHaveTextContent('without purple, velvet.');
  expect(screen.getByText(/Showing 1/)).toHaveTextContent('Showing 1 result with purple velvet kurta');
});

test('a new search drops the filters of the last one, and keeps its sort', async () => {
  const asked = open('q=kurta&option=Size:M&sort=popular');
  await card();
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'saree' } });
  await waitFor(() => expect(asked()).toBe('q=saree&sort=popular&limit=30'));
});
