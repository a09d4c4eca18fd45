import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen, waitFor } from '@testing-library/react';
// Compiled ahead, so that waiting for the drawer does not include it.
import '../filters/filter-drawer';
import { FASHION, KURTA, listOf } from '../testing/sample-catalog';
import SearchPage from './search-page';

// The drawer asks for it, and jsdom has none.
window.matchMedia = () =>
  ({ matches: false, addListener() {}, removeListener() {} }) as unknown as MediaQueryList;

const LIST = 'GET /api/products';
const FACETS = 'GET /api/products/facets';

function facets({ params }: { params: unknown }) {
  const narrowed = (params as URLSearchParams).has('option');
  const brands = Array.from({ length: narrowed ? 1 : 12 }, (_, at) => ({ value: `Brand ${at}`, count: 4 }));
  const options = [{ name: 'Size', values: [{ value: 'M', count: 1 }] }];
  return {
    data: {
      total: 1,
      subCategories: [],
      brands,
      origins: [],
      options,
      tags: [],
      ratings: [],
      price: null,
      inStock: 1,
    },
  };
}

function open(search: string) {
  const received = serve({
    'GET /api/categories': { data: [FASHION] },
    [LIST]: { ...listOf(KURTA), correctedQuery: 'kurta' },
    [FACETS]: facets,
  });
  renderPage(<SearchPage />, { route: '/search', url: `/search?${search}` });
  return (call: string) => received.filter((each) => each.call === call).map(({ params }) => String(params));
}

const press = async (name: string) => fireEvent.click(await screen.findByRole('button', { name }));
const type = async (label: string, value: string) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });

test('says which spelling it shows, in any sort, and counts nothing until the drawer opens', async () => {
  const asked = open('q=kurtaa&sort=popular');
  expect(await screen.findByText(/Showing/)).toHaveTextContent(
    'Showing 1 result with kurta instead of kurtaa',
  );
  expect(asked(LIST)).toEqual(['q=kurtaa&sort=popular&limit=30']);
  expect(asked(FACETS)).toEqual([]);
});

test('counts follow a tick before it is applied, and its chip removes it again', async () => {
  const asked = open('q=kurta');
  await press('Filters');
  fireEvent.click(await screen.findByLabelText('M'));
  await waitFor(() => expect(screen.getByLabelText('Brand 1')).toHaveAccessibleDescription('0'));
  expect(asked(LIST)).toHaveLength(1);

  await type('Search Brand', 'd 11');
  fireEvent.click(screen.getByLabelText('Brand 11'));
  await press('Apply Filters');
  await waitFor(() => expect(asked(LIST).at(-1)).toContain('&brand=Brand+11&option=Size%3AM&'));
  await press('Remove Size: M');
  await waitFor(() => expect(asked(LIST).at(-1)).toBe('q=kurta&brand=Brand+11&sort=relevance&limit=30'));
});

test.each([
  ['', 'From ₹1,000.00 + tax'],
  ['option=size:l', 'Kurta₹1,200.00MRP'],
  ['minPrice=1100', 'Kurta₹1,200.00MRP'],
  ['option=Colour:Red&inStock=true', 'Kurta₹1,000.00 + tax'],
  ['maxPrice=950', /Kurta₹900.00 \+ tax.*Red \/ S is sold out/],
])('under the filters %j, a card shows the variant that meets them', async (search, text) => {
  open(search);
  expect((await screen.findByText('Cotton Kurta')).closest('li')).toHaveTextContent(text);
});

test('a value that the link spells in another case is one ticked row', async () => {
  const asked = open('option=size:m');
  await press('Filters');
  await screen.findByLabelText('Brand 1');
  expect(screen.getByLabelText(/^m$/i)).toBeChecked();
  fireEvent.click(screen.getByLabelText('M'));
  await press('Apply Filters');
  await waitFor(() => expect(asked(LIST).at(-1)).toBe('limit=30'));
});

test('refuses a price range that is upside down, and keeps what was typed', async () => {
  const asked = open('');
  await press('Filters');
  await type('Lowest price', '900');
  await type('Highest price', '100');
  await press('Apply Filters');
  expect(screen.getByRole('alert')).toHaveTextContent('The lowest price is above the highest.');
  expect(screen.getByLabelText('Lowest price')).toHaveValue('900');
  expect(asked(LIST)).toHaveLength(1);
});

test("repeats a filter's name for each value, whichever shell provides the HTTP client", async () => {
  const asked = open('brand=H%26M&brand=Loom');
  await press('Filters');
  await waitFor(() => expect(asked(FACETS)).toContain('brand=H%26M&brand=Loom'));
  expect(asked(LIST)).toEqual(['brand=H%26M&brand=Loom&limit=30']);
});

test('lists what it finds in a browser that refuses to store anything', async () => {
  const blocked = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  try {
    open('q=kurta');
    expect(await screen.findByText(KURTA.title)).toBeTruthy();
  } finally {
    blocked.mockRestore();
  }
});
