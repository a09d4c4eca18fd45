import { handle, publish } from '@haat/shared-contracts/host/channels';
import type { Order } from '@haat/shared-contracts/orders/order';
import { PATHS, orderPath } from '@haat/shared-contracts/paths';
import { aLine, anOrder, idOf } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import OrderPage from './order-page';

function show(order: Order, sent: boolean, products: unknown[] = []) {
  const calls = serve({
    [`GET /api/orders/${order._id}`]: { data: order },
    [`GET /api/orders/${order._id}/timeline`]: { data: { events: [], sent } },
    [`GET /api/orders/${order._id}/documents`]: { data: { documents: [], pending: null } },
    'GET /api/products': { data: products },
  });
  renderPage(<OrderPage />, { user: aUser(), route: PATHS.order, url: orderPath(order._id) });
  return calls;
}

const product = (digit: number, variant: object = {}) => ({
  _id: idOf(digit),
  title: `Kurta ${digit}`,
  categoryObj: { name: 'Fashion' },
  variants: [
    { _id: idOf(digit), options: {}, price: 100, taxRate: 5, taxIncluded: false, quantity: 9, ...variant },
  ],
});

test.each([
  ['Processing', false, 1],
  ['Processing', true, 0],
  ['Cancelled', false, 0],
] as const)('%s, with sent %s, has %i Cancel Order buttons', async (orderStatus, sent, buttons) => {
  show(anOrder(7, { orderStatus }), sent);
  await screen.findByRole('heading', { name: 'Order H77777' });
  expect(screen.queryAllByRole('button', { name: 'Cancel Order' })).toHaveLength(buttons);
});

test("orders again at today's prices what can still be had, and names the rest", async () => {
  const added: unknown[] = [];
  const stop = handle('cart:add', (item) => added.push(item));
  const products = [aLine(1), aLine(2), aLine(3, { options: { Size: 'M' } }), aLine(4)];
  const today = [
    product(1, { price: 120, quantity: 1 }),
    product(2, { quantity: 0 }),
    product(3, { _id: idOf(9) }),
  ];
  show(anOrder(7, { products }), false, today);

  await userEvent.click(await screen.findByRole('button', { name: 'Order Again' }));
  const outcome = (await screen.findByRole('link', { name: 'Go to Cart' })).parentElement as HTMLElement;
  expect(
    within(outcome)
      .getAllByRole('listitem')
      .map((item) => item.textContent),
  ).toEqual([
    'Only 1 left of Kurta 1.',
    'Kurta 1 is now ₹120.00.',
    'Kurta 2 is sold out.',
    'Kurta 3 (M) is no longer available.',
    'Kurta 4 is no longer available.',
  ]);
  expect(added).toMatchObject([{ variantId: idOf(1), count: 1, price: 120, atLeast: true }]);
  stop();
});

test('after Order Again, says where the cart or the tax differs from the order', async () => {
  const lines = [
    { variantId: idOf(1), count: 2 },
    { variantId: idOf(2), count: 5 },
  ];
  const stop = handle('cart:add', () => publish('cart:changed', { lineCount: 2, lines }));
  const today = [product(1, { taxRate: 18 }), product(2), product(3)];
  show(anOrder(7, { products: [aLine(1), aLine(2), aLine(3)] }), false, today);
  await userEvent.click(await screen.findByRole('button', { name: 'Order Again' }));
  const outcome = (await screen.findByRole('link', { name: 'Go to Cart' })).parentElement as HTMLElement;
  expect(
    within(outcome)
      .getAllByRole('listitem')
      .map((item) => item.textContent),
  ).toEqual([
    'Kurta 1 is now ₹118.00 with tax.',
    'Your cart has 5 of Kurta 2, not 2.',
    'Kurta 3 is not in your cart.',
  ]);
  stop();
});

test('a cancellation names the order, and is based on the status that was shown', async () => {
  const calls = show(anOrder(7), false);
  await userEvent.click(await screen.findByRole('button', { name: 'Cancel Order' }));
  expect(await screen.findByRole('dialog')).toHaveTextContent('Order H77777, for ₹210.00');
  await userEvent.click(screen.getByRole('button', { name: 'Yes, Cancel' }));
  await waitFor(() =>
    expect(calls.find(({ body }) => body)?.body).toEqual({ basedOn: { orderStatus: 'Order Placed' } }),
  );
});
