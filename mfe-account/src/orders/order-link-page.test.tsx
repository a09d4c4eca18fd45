import { callApi } from '@haat/shared-contracts/browser/http';
import { useLocation } from '@haat/shared-contracts/browser/router';
import { ORDER_LINK_PATH, orderLinkPath } from '@haat/shared-contracts/guests/order-link';
import { getOrder } from '@haat/shared-contracts/orders/calls';
import { anOrder } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import OrderLinkPage from './order-link-page';

const KEY = 'k'.repeat(22);
const order = anOrder(7);

function Hash() {
  return <p>Hash: [{useLocation().hash}]</p>;
}

function open(key?: string) {
  const answer =
    (data: object) =>
    ({ headers }) =>
      headers['x-order-key'] === KEY ? { data } : { status: 404, msg: 'Not found' };
  serve({
    [`GET /api/orders/${order._id}`]: answer(order),
    [`GET /api/orders/${order._id}/timeline`]: answer({ events: [], sent: false }),
    [`GET /api/orders/${order._id}/documents`]: answer({ documents: [], pending: null }),
  });
  return renderPage(
    <>
      <OrderLinkPage />
      <Hash />
    </>,
    { route: ORDER_LINK_PATH, url: orderLinkPath(order._id, key) },
  );
}

afterEach(() => localStorage.clear());

test('a visitor sees the order, and its key leaves the URL and is not sent once the page has closed', async () => {
  const { unmount } = open(KEY);
  await screen.findByRole('button', { name: 'Cancel Order' });
  screen.getByText('Hash: []');
  unmount();
  expect(await callApi(getOrder, { params: { orderId: order._id } })).toBeUndefined();
});

test('the browser remembers a key that worked, and a wrong one does not replace it', async () => {
  for (const [key, heading] of [
    [undefined, 'Order Not Found'],
    [KEY, 'Order H77777'],
    ['x'.repeat(22), 'Order Not Found'],
    [undefined, 'Order H77777'],
  ]) {
    const { unmount } = open(key);
    expect(await screen.findByRole('heading', { name: heading })).toBeVisible();
    unmount();
  }
});
