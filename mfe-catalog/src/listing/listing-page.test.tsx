import { handle } from '@haat/shared-contracts/host/channels';
import { PATHS } from '@haat/shared-contracts/paths';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { ProductView } from '../product/product-view';
import { FASHION, listOf, SAREE } from '../testing/sample-catalog';
import ListingPage from './listing-page';

jest.mock('../filters/filter-drawer', () => {
  throw new Error('Loading chunk failed');
});

const PRODUCTS = `GET /api/products/categories/${FASHION._id}`;

function open(answer: Parameters<typeof serve>[0][string] = listOf(SAREE)) {
  const received = serve({
    'GET /api/categories': { data: [FASHION] },
    [`GET /api/products/${SAREE._id}`]: { data: SAREE },
    [PRODUCTS]: answer,
  });
  renderPage(<ListingPage />, { route: PATHS.listing, url: '/products/fashion' });
  return received;
}

const type = (value: string) => fireEvent.change(screen.getByRole('searchbox'), { target: { value } });

test("asks the cart for one of the product's first variant", async () => {
  const added: unknown[] = [];
  const stop = handle('cart:add', (line) => added.push(line));
  open();
  fireEvent.click(await screen.findByRole('button', { name: 'Add To Cart' }));
  await waitFor(() => expect(added).toHaveLength(1));
  stop();
  expect(added[0]).toEqual({
    productId: SAREE._id,
    variantId: 'e'.repeat(24),
    count: 1,
    price: 1499.5,
    stock: 7,
    title: 'Silk Saree',
    brand: 'Loom',
    imageUrl: '/media/saree.webp',
    categoryName: 'Fashion',
    variantName: '',
    taxRate: 5,
    taxIncluded: false,
  });
});

test.each(['', '?q=wool'])('offers the whole shop when the listing %j is empty', async (search) => {
  serve({ 'GET /api/categories': { data: [FASHION] }, [PRODUCTS]: listOf() });
  renderPage(<ListingPage />, { route: PATHS.listing, url: `/products/fashion${search}` });
  await screen.findByText('No Products');
  expect(screen.getByRole('link', { name: 'Browse All Products' })).toHaveAttribute('href', '/search');
});

test("a product's way back keeps the filters of its own category's listing", async () => {
  serve({ 'GET /api/categories': { data: [FASHION] }, [PRODUCTS]: listOf(SAREE) });
  const url = '/products/fashion?brand=Loom&sort=popular';
  renderPage(<ListingPage />, { route: PATHS.listing, url });
  await screen.findByText('Silk Saree');
  cleanup();
  const toy = { ...SAREE, categoryObj: { _id: '9'.repeat(24), name: 'Toys' } };
  renderPage(
    <>
      <ProductView product={SAREE} />
      <ProductView product={toy} />
    </>,
  );
  expect(screen.getByRole('link', { name: 'Back to Fashion' })).toHaveAttribute('href', url);
  expect(screen.getByRole('link', { name: 'Back to Toys' })).toHaveAttribute('href', '/products/toys');
});

test('sends one search for a burst of keys, and keeps the cards and later keys while it runs', async () => {
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  const received = open(async ({ params }) => {
    if (!(params as URLSearchParams).has('q')) return listOf(SAREE);
    await held;
    return listOf();
  });
  await screen.findByText('Silk Saree');
  for (const text of ['w', 'wo', 'wool ']) type(text);

  await screen.findByText('Searching...');
  expect(screen.getByText('Silk Saree')).toBeInTheDocument();
  expect(screen.queryByText('Loading...')).not.toBeInTheDocument();
  expect(screen.getByRole('searchbox')).toHaveValue('wool ');

  await act(async () => answer());
  expect(await screen.findByText(/No matching results/)).toHaveTextContent('No matching results with wool');
  const searches = received.filter(({ call }) => call === PRODUCTS).map(({ params }) => String(params));
  expect(searches).toEqual(['limit=30', 'q=wool&sort=relevance&limit=30']);
});

test("keeps the listing and says so when the drawer's code does not load", async () => {
  open();
  await screen.findByText('Silk Saree');
  fireEvent.click(screen.getByRole('button', { name: 'Filters' }));
  await waitFor(() => expect(notices).toMatchObject([{ kind: 'error', text: 'The filters did not load.' }]));
  expect(screen.getByText('Silk Saree')).toBeInTheDocument();
});

test('offers Retry, not a missing page, when the categories do not load', async () => {
  serve({ 'GET /api/categories': { status: 500, msg: 'Try later.' } });
  renderPage(<ListingPage />, { route: PATHS.listing, url: '/products/fashion' });
  const retry = await screen.findByRole('button', { name: 'Retry' });
  serve({ 'GET /api/categories': { data: [FASHION] }, [PRODUCTS]: listOf(SAREE) });
  fireEvent.click(retry);
  expect(await screen.findByText('Silk Saree')).toBeInTheDocument();
});

test('leads from the start of the shop to the first category once Fashion has been renamed', async () => {
  serve({ 'GET /api/categories': { data: [{ ...FASHION, name: 'Clothes' }] }, [PRODUCTS]: listOf(SAREE) });
  renderPage(<ListingPage />, { route: PATHS.listing, url: '/products/fashion' });
  expect(await screen.findByRole('heading', { name: 'Clothes', level: 1 })).toBeInTheDocument();
});
