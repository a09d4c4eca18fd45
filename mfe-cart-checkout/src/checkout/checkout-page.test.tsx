import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { forgetCart } from '../cart/cart-store';
import { serveCart } from '../testing/cart-server';
import { aLine } from '../testing/goods';
import CheckoutPage from './checkout-page';

const user = aUser();
const NOTE = 'Your order may have gone through.';

async function openCheckout() {
  forgetCart(user._id);
  const address = { _id: 'e'.repeat(24), name: 'Front Desk' };
  const { calls } = serveCart([aLine(1)], [aLine(1)], {
    'GET /api/addresses/me': () => ({ data: { ...address } }),
    'POST /api/orders/place': 'no reply',
  });
  renderPage(<CheckoutPage />, { user });
  await screen.findByText(/Front Desk/);
  return { address, calls };
}

test('shows the address as it is now when the tab is returned to', async () => {
  const { address } = await openCheckout();
  address.name = 'Back Gate';
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
  expect(await screen.findByText(/Back Gate/)).toBeVisible();
});

test('after a lost reply the open checkout repeats the same order, however much later', async () => {
  const { calls } = await openCheckout();
  const keys = () => calls.flatMap(({ headers }) => headers['Idempotency-Key'] ?? []);
  await userEvent.click(screen.getByRole('button', { name: 'Place Order' }));
  await screen.findByText(NOTE);

  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
  await userEvent.click(screen.getByRole('button', { name: 'Place Order' }));
  await waitFor(() => expect(keys()).toHaveLength(2));
  expect(keys()[1]).toBe(keys()[0]);
  await screen.findByText(NOTE);
});
