import { PATHS } from '@haat/shared-contracts/paths';
import { serve, type Received } from '@haat/shared-ui/testing/stand-in-server';
import { notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { FASHION, listOf, SAREE } from '../testing/sample-catalog';
import ListingPage from './listing-page';
import { useCountSearch } from './use-count-search';

const COUNT = 'POST /api/search/searches';
let received: Received[];

beforeEach(() => {
  jest.useFakeTimers();
  received = serve({
    'GET /api/categories': { data: [FASHION] },
    [`GET /api/products/categories/${FASHION._id}`]: listOf(SAREE),
    [COUNT]: { status: 429, msg: 'Too many searches.' },
  });
});
afterEach(() => jest.useRealTimers());

const counted = () => received.filter(({ call }) => call === COUNT).map(({ body }) => body);
const box = () => screen.getByRole('searchbox');

/** In steps, so that React renders between the timers. */
async function wait(ms: number) {
  for (let passed = 0; passed < ms; passed += 100) await act(() => jest.advanceTimersByTimeAsync(100));
}

async function open(search = '') {
  renderPage(
    <main>
      <ListingPage />
    </main>,
    { route: PATHS.listing, url: `/products/fashion${search}` },
  );
  await wait(500);
}

async function typeSlowly(...texts: string[]) {
  act(() => box().focus());
  for (const value of texts) {
    fireEvent.input(box(), { target: { value } });
    await wait(1_000);
  }
}

test('counts the words that the shopper stops at, and none on the way', async () => {
  await open();
  await typeSlowly('s', 'sa', 'sar', 'sare', 'saree');
  expect(counted()).toEqual([]);
  await wait(3_000);
  expect(counted()).toEqual([{ q: 'saree' }]);
});

test.each([
  ['leaves the box', () => act(() => box().blur())],
  ['opens a product', () => fireEvent.click(screen.getByText('Silk Saree'))],
])('counts without a pause when the shopper %s', async (_, action) => {
  await open();
  await typeSlowly('saree');
  action();
  await wait(100);
  expect(counted()).toEqual([{ q: 'saree' }]);
});

test('counts a linked search once, through a change of filters and a reload, and hides a refusal', async () => {
  await open('?q=saree&brand=Loom');
  expect(counted()).toEqual([{ q: 'saree' }]);
  fireEvent.click(screen.getByRole('button', { name: 'Remove Loom' }));
  await wait(500);
  cleanup();
  await open('?q=saree');
  expect(counted()).toHaveLength(1);
  expect(notices).toEqual([]);
});

test("the server's rendering counts nothing", async () => {
  function Search() {
    useCountSearch('saree');
    return 'Results';
  }
  expect(renderToString(<Search />)).toBe('Results');
  await wait(4_000);
  expect(counted()).toEqual([]);
});
