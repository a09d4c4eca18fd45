import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { handle } from '@haat/shared-contracts/host/channels';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import SearchPage from '../listing/search-page';
import { KURTA, listOf, SAREE } from '../testing/sample-catalog';
// Compiled ahead, so that waiting for the picker does not include it.
import '../variants/variant-picker';
import ProductPage from './product-page';

const added: unknown[] = [];
handle('cart:add', (line) => added.push(line));

type Answer = { status?: number; data?: Product } | 'no reply';
let answer: Answer | Promise<Answer>;

function changed(product: Product, fields: Partial<Variant>) {
  return { data: { ...product, variants: product.variants.map((variant) => ({ ...variant, ...fields })) } };
}

function serveProduct(product: Product) {
  added.length = 0;
  answer = { data: product };
  serve({
    'GET /api/categories': { data: [] },
    'GET /api/products': listOf(product),
    [`GET /api/products/${product._id}`]: () => answer,
  });
}

const addButton = () => screen.findByRole('button', { name: 'Add To Cart' });

/** Each opens a screen, and answers its Add To Cart for a variant at ₹1,000. */
const SCREENS = {
  async card(product = changed(SAREE, { price: 1000 }).data) {
    serveProduct(product);
    renderPage(<SearchPage />);
    return { product, button: await addButton() };
  },
  async picker() {
    serveProduct(KURTA);
    renderPage(<SearchPage />, { url: '/here?option=Size:M' });
    fireEvent.click(await addButton());
    const picker = within(await screen.findByRole('dialog'));
    return { product: KURTA, button: await picker.findByRole('button', { name: 'Add To Cart' }) };
  },
  async page() {
    const product = changed(SAREE, { price: 1000 }).data;
    serveProduct(product);
    renderPage(<ProductPage />, { route: '/:productId', url: `/${product._id}` });
    return { product, button: await addButton() };
  },
};

const expectNotice = (text: string, detail = 'It was not added to your cart.') =>
  waitFor(() => expect(notices).toEqual([{ kind: 'error', text: expect.stringContaining(text), detail }]));

describe.each(Object.entries(SCREENS))('Add To Cart on a %s', (_name, open) => {
  test('names a new price, shows it, and adds at the next press', async () => {
    const { product, button } = await open();
    answer = changed(product, { price: 1300 });
    fireEvent.click(button);
    await expectNotice('is now ₹1,300.00, not ₹1,000.00');
    await screen.findAllByText('₹1,300.00');
    expect(added).toEqual([]);
    fireEvent.click(button);
    await waitFor(() => expect(added).toMatchObject([{ price: 1300 }]));
  });

  test.each([
    ['has sold out', (product: Product) => changed(product, { quantity: 0 })],
    ['with tax, not ₹1,050.00', (product: Product) => changed(product, { taxRate: 18 })],
    ['is no longer available', () => ({ status: 404 })],
  ])("adds nothing, and says '%s'", async (text, change) => {
    const { product, button } = await open();
    answer = change(product);
    fireEvent.click(button);
    await expectNotice(text);
    expect(added).toEqual([]);
  });

  test("shows on the cart's badge at once, until the check is over", async () => {
    const { product, button } = await open();
    const link = document.body.appendChild(document.createElement('a'));
    link.dataset.adding = '0';
    answer = changed(product, { quantity: 0 });
    fireEvent.click(button);
    expect(link.dataset.adding).toBe('1');
    await expectNotice('has sold out');
    expect(link.dataset.adding).toBe('0');
    link.remove();
  });

  test('adds without a slow answer, and reports a change when it comes', async () => {
    const { product, button } = await open();
    let reply: (late: Answer) => void = () => {};
    answer = new Promise((resolve) => (reply = resolve));
    fireEvent.click(button);
    await waitFor(() => expect(added).toHaveLength(1), { timeout: 5_000 });
    reply(changed(product, { quantity: 0 }));
    await expectNotice('has sold out', 'Please check your cart.');
  });

  test('adds what is shown when there is no connection', async () => {
    const { button } = await open();
    answer = 'no reply';
    fireEvent.click(button);
    await waitFor(() => expect(added).toMatchObject([{ price: 1000 }]));
  });
});

test('a picker opens with the stock of today', async () => {
  const { button } = await SCREENS.card(KURTA);
  answer = changed(KURTA, { quantity: 0 });
  fireEvent.click(button);
  expect(await screen.findByRole('radio', { name: 'M, sold out' })).toBeInTheDocument();
});

test('a double press in a picker adds one', async () => {
  const { button } = await SCREENS.picker();
  fireEvent.click(button);
  fireEvent.click(button);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(added).toHaveLength(1);
});

test('a tap that is replayed adds at once, and then reports a change', async () => {
  const { product, button } = await SCREENS.card();
  answer = changed(product, { price: 1300 });
  document.body.setAttribute('data-first-paint', '');
  fireEvent.click(button);
  document.body.removeAttribute('data-first-paint');
  expect(added).toMatchObject([{ price: 1000 }]);
  await expectNotice('is now ₹1,300.00, not ₹1,000.00', 'Please check your cart.');
});
