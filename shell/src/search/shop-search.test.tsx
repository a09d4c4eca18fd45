import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import axe from 'axe-core';
import { useLocation } from 'react-router-dom';
import { recentSearches, rememberSearch } from './recent-searches';
import { ShopSearch } from './shop-search';
// Compiled ahead, so that waiting for the list does not include it.
import './suggestion-list';

// jsdom has none.
Element.prototype.scrollIntoView = () => {};

const category = { _id: 'c1', name: 'Fashion' };
const offer = { variant: { price: 900, taxRate: 5, taxIncluded: false }, from: true };
const SUGGESTIONS = {
  completions: ['kurta', 'kurti'],
  subCategories: [{ _id: 's1', name: 'Kurtas', category }],
  brands: ['Kur & Co'],
  products: [
    {
      _id: 'p1',
      handle: 'cotton-kurta',
      title: 'Cotton Kurta',
      brand: 'Loom',
      imageUrl: '/media/k.webp',
      offer,
      category,
    },
  ],
};

function Results() {
  const { pathname, search } = useLocation();
  return (
    <main id="main" tabIndex={-1}>
      {pathname + search}
    </main>
  );
}

function open(answer: Parameters<typeof serve>[0][string] = { data: SUGGESTIONS }, url = '/cart/list') {
  const received = serve({ 'GET /api/search/suggestions': answer });
  renderPage(
    <>
      <ShopSearch />
      <Results />
    </>,
    { route: '/*', url },
  );
  return received;
}

const box = () => screen.getByRole('combobox');
const option = (name: string | RegExp) => screen.findByRole('option', { name });
const options = () => screen.queryAllByRole('option').map(({ textContent }) => textContent?.trim());
const address = () => screen.getByRole('main').textContent;

async function type(...texts: string[]) {
  await act(async () => box().focus());
  for (const value of texts) fireEvent.change(box(), { target: { value } });
}

beforeEach(() => localStorage.clear());

test('asks once for a burst of keys, and lists every kind of suggestion', async () => {
  const received = open();
  await type('k', 'ku', 'kur');
  const product = await option(/Cotton Kurta/);
  expect(options()).toEqual([
    'kurta',
    'kurti',
    'Kurtas in Fashion',
    'Kur & Co brand',
    'Cotton Kurta Loom From ₹900.00 + tax',
  ]);
  expect(product.querySelector('img')).toHaveAttribute('src', expect.stringContaining('/media/k.webp'));
  expect(received.map(({ params }) => params)).toEqual([{ q: 'kur' }]);
});

test('breaks no rule of axe, closed or open', async () => {
  const violations = async () => {
    const { violations } = await act(() =>
      axe.run(screen.getByRole('search'), { rules: { 'color-contrast': { enabled: false } } }),
    );
    return violations;
  };
  open();
  expect(await violations()).toEqual([]);
  await type('kur');
  await option('kurta');
  await userEvent.keyboard('{ArrowDown}');
  expect(await violations()).toEqual([]);
});

test.each([
  ['kurti', '/search?q=kurti', ['kurti']],
  [/Kurtas/, '/products/fashion?subCategories=s1', []],
  [/Kur & Co/, '/search?brand=Kur+%26+Co', []],
  [/Cotton Kurta/, '/products/cotton-kurta', []],
])('a tap on %s opens %s', async (name, path, remembered) => {
  open();
  await type('kur');
  await userEvent.pointer({ keys: '[TouchA]', target: await option(name) });
  expect(address()).toBe(path);
  expect(box()).toHaveAttribute('aria-expanded', 'false');
  expect(screen.getByRole('main')).toHaveFocus();
  expect(recentSearches()).toEqual(remembered);
});

test('the arrows go round the options and the typed text, and Enter chooses', async () => {
  open();
  await type('kur');
  const product = await option(/Cotton Kurta/);
  await userEvent.keyboard('{ArrowUp}');
  expect(box()).toHaveAttribute('aria-activedescendant', product.id);
  await userEvent.keyboard('{ArrowDown}');
  expect(box()).not.toHaveAttribute('aria-activedescendant');
  await userEvent.keyboard('{ArrowDown}{ArrowDown}');
  expect(screen.getByRole('option', { selected: true })).toHaveTextContent('kurti');
  await userEvent.keyboard('{Enter}');
  expect(address()).toBe('/search?q=kurti');
  expect(box()).toHaveValue('kurti');
});

test('Escape closes the list and keeps the words, and typing opens it again', async () => {
  open();
  await type('kur');
  await option('kurta');
  await userEvent.keyboard('{ArrowDown}{Escape}');
  expect(options()).toEqual([]);
  expect(box()).toHaveValue('kur');
  await userEvent.keyboard('t');
  expect(box()).toHaveAttribute('aria-expanded', 'true');
  expect(box()).not.toHaveAttribute('aria-activedescendant');
});

test('a late reply does not replace a newer one', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const received = open(async ({ params }) => {
    if ((params as { q: string }).q === 'kur') return { data: SUGGESTIONS };
    await held;
    return { data: { ...SUGGESTIONS, completions: ['kettle'] } };
  });
  await type('k');
  await waitFor(() => expect(received).toHaveLength(1));
  await type('kur');
  await option('kurta');
  await act(async () => release());
  await waitFor(() => expect(address()).toBe('/search?q=kur'));
  expect(options()).toContain('kurta');
  expect(options()).not.toContain('kettle');
});

test('a failed call shows nothing, and the box still searches', async () => {
  const received = open({ status: 500 });
  await type('kurta');
  await waitFor(() => expect(received).toHaveLength(1));
  expect(options()).toEqual([]);
  await userEvent.keyboard('{Enter}');
  expect(address()).toBe('/search?q=kurta');
  expect(notices).toEqual([]);
});

test('an empty box offers the last five searches, once each, until they are cleared', async () => {
  for (const query of ['cup', 'pan', 'tv', 'Saree', 'belt', 'fan']) rememberSearch(query);
  open();
  await type('sar', 'saree');
  await userEvent.keyboard('{Enter}');
  await type('');
  expect(options()).toEqual(['saree', 'fan', 'belt', 'tv', 'pan', 'Clear recent searches']);
  await userEvent.click(await option('Clear recent searches'));
  expect(options()).toEqual([]);
  expect(recentSearches()).toEqual([]);
  expect(box()).toHaveFocus();
});

test('a recent search that begins with the typed text comes first, and is not repeated', async () => {
  for (const query of ['Kurti', 'belt']) rememberSearch(query);
  open();
  await type('kur');
  await option('kurta');
  expect(options().slice(0, 3)).toEqual(['Kurti', 'kurta', 'Kurtas in Fashion']);
});

test('a new search drops the filters of the last one, and keeps its sort', async () => {
  open(undefined, '/search?q=kurta&option=Size%3AM&sort=popular');
  await type('laptop');
  await waitFor(() => expect(address()).toBe('/search?q=laptop&sort=popular'));
});
