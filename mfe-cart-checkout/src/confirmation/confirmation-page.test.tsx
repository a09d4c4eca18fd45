import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import { updateCart } from '../cart/cart-store';
import { serveCart } from '../testing/cart-server';
import { anAddress } from '../testing/goods';
import ConfirmationPage from './confirmation-page';

const user = aUser({ isAdmin: true, isSuperAdmin: true });
const placedOrderId = '1'.repeat(24);

function open(answer: Record<string, unknown>) {
  updateCart(user._id, (cart) => ({ ...cart, placedOrderId }));
  serveCart([], [], { [`GET /api/orders/${placedOrderId}`]: answer });
  renderPage(<ConfirmationPage />, { user });
}

test.each([
  ['is gone', { status: 404 }],
  ["is someone else's", { data: { _id: placedOrderId, orderBy: { _id: 'd'.repeat(24) } } }],
])('goes to My orders when the order %s', async (_name, answer) => {
  open(answer);
  expect(await screen.findByText('Went to /users/orders/me')).toBeVisible();
});

test.each([
  ['Order Placed', 'Order Placed Successfully!', true],
  ['Cancelled', 'Order Cancelled', false],
  ['Rejected', 'Order Rejected', false],
  ['Delivered', 'Order Delivered', false],
])('an order that is now %s is headed "%s"', async (orderStatus, heading, toBePaid) => {
  open({
    data: { _id: placedOrderId, orderBy: user, orderStatus, grandTotal: 1, shippingAddress: anAddress() },
  });
  expect(await screen.findByRole('heading', { level: 1 })).toHaveTextContent(heading);
  expect(screen.queryByText(/You pay when/) !== null).toBe(toBePaid);
});

test('offers a retry when the order does not load', async () => {
  open({ status: 500 });
  expect(await screen.findByRole('button', { name: 'Retry' })).toBeVisible();
});
