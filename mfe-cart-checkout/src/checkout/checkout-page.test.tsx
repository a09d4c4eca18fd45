import { aUser, notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { forgetCart } from '../cart/cart-store';
import { serveCart } from '../testing/cart-server';
import { aLine, anAddress } from '../testing/goods';
import CheckoutPage from './checkout-page';

const user = aUser();
const NOTE = 'Your order may have gone through.';
const KOCHI = { city: 'Kochi', state: 'Kerala', pinCode: '682001' };
const ORDER = {
  _id: '1'.repeat(24),
  orderStatus: 'Order Placed',
  products: [{ variant: aLine(1).variantId }],
};

const button = () => screen.getByRole('button', { name: /Place Order/ });
const summary = () => screen.getByRole('region', { name: 'Summary' });
const wait = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
const lookAgain = () => fireEvent(document, new Event('visibilitychange', { bubbles: true }));

async function press() {
  fireEvent.pointerDown(button());
  fireEvent.click(button(), { detail: 1 });
  await wait(1);
}

async function arrive() {
  cleanup();
  renderPage(<CheckoutPage />, { user });
  await screen.findByText(/Front Desk/);
}

/** `shop.answer` is the reply to an order that is not stale. */
function serveShop(address = anAddress()) {
  const goods = [aLine(1), aLine(2)];
  const shop = { answer: { data: ORDER } as Record<string, unknown> | 'no reply' };
  const server: ReturnType<typeof serveCart> = serveCart(goods, [aLine(1)], {
    'GET /api/addresses/me': () => ({ data: { ...address } }),
    'POST /api/orders/place': ({ body }) =>
      server.refusalIfStale(body, { shippingAddress: address }) ?? shop.answer,
  });
  const orders = () => server.calls.filter(({ call }) => call === 'POST /api/orders/place');
  const keys = () => orders().map(({ headers }) => headers['Idempotency-Key']);
  return Object.assign(shop, { address, goods, saved: server.saved, keys });
}

async function openCheckout(address = anAddress()) {
  const shop = serveShop(address);
  await arrive();
  await wait(1000);
  return shop;
}

beforeEach(() => {
  jest.useFakeTimers();
  forgetCart(user._id);
});
afterEach(() => jest.useRealTimers());

test('presses that were meant for Checkout order nothing, however late the page arrives', async () => {
  const { keys } = serveShop();
  await arrive();
  for (let presses = 0; presses < 5; presses += 1) {
    fireEvent.pointerDown(summary());
    fireEvent.click(button(), { detail: 1 });
    await wait(400);
  }
  expect(keys()).toEqual([]);
  await wait(1000);
  await press();
  expect(await screen.findByText('Went to /orders/details')).toBeVisible();
});

test('an address that was changed elsewhere stops the order, and is shown to be confirmed', async () => {
  const { address } = await openCheckout();
  Object.assign(address, KOCHI);
  await press();
  await waitFor(() => expect(summary()).toHaveTextContent(/not placed.*now goes to 4, MG Road, Kochi/));
  expect(button()).toHaveTextContent('Confirm and Place Order');
  await press();
  expect(await screen.findByText('Went to /orders/details')).toBeVisible();
});

test('a press that brings the window to the front does not accept the address that this fetches', async () => {
  const { address, keys } = await openCheckout();
  Object.assign(address, KOCHI);
  fireEvent.pointerDown(button());
  lookAgain();
  await screen.findByText('Your address has changed.');
  fireEvent.click(button(), { detail: 1 });
  await wait(1);
  expect(keys()).toEqual([]);
});

test('a cart that another device has ordered is not ordered again, and its order is shown', async () => {
  const { saved } = await openCheckout();
  Object.assign(saved, { lines: [], lastOrderId: '2'.repeat(24) });
  await press();
  expect(await screen.findByRole('link', { name: 'order H22222' })).toBeVisible();
  expect(screen.getByText('yOuR cARt iS EmPtY')).toBeVisible();
  expect(saved.lines).toEqual([]);
});

test('a line that another device has added is shown before it is ordered', async () => {
  const { saved } = await openCheckout();
  saved.lines = [aLine(1), aLine(2)];
  await press();
  await screen.findByText('Kettle 2');
  expect(summary()).toHaveTextContent('The items in your cart have changed');
});

test('a price that rose while the buyer was away from the checkout is announced on every return', async () => {
  const { goods } = await openCheckout();
  goods[0] = aLine(1, { price: 999 });
  for (let visits = 0; visits < 2; visits += 1) {
    await arrive();
    expect(summary()).toHaveTextContent('was ₹799.00, now ₹999.00');
    expect(button()).toHaveTextContent('Confirm and Place Order');
  }
});

test('asks for an address that no courier could use to be corrected', async () => {
  await openCheckout(anAddress({ mobile: '12345' }));
  expect(screen.getByText(/Mobile Number must be/)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Correct Address' })).toBeVisible();
  expect(button()).toBeDisabled();
});

test('a refusal stays beside the button', async () => {
  const shop = await openCheckout();
  shop.answer = { status: 409, msg: 'Sorry, we do not deliver to PIN code 422001 yet.' };
  await press();
  await wait(60_000);
  expect(summary()).toHaveTextContent('This order was not placed.Sorry, we do not deliver');
});

test('after a lost reply the open checkout repeats the same order, however much later', async () => {
  const shop = await openCheckout();
  shop.answer = 'no reply';
  await press();
  await screen.findByText(NOTE);
  expect(summary()).not.toHaveTextContent('not placed');

  jest.setSystemTime(Date.now() + 86_400_000);
  await press();
  await screen.findByText(NOTE);
  expect(shop.keys()).toEqual([expect.any(String), shop.keys()[0]]);
});

test('a repeat of an order that was cancelled claims no success, and the next press is a new order', async () => {
  const shop = await openCheckout();
  shop.answer = 'no reply';
  await press();
  await screen.findByText(NOTE);

  shop.answer = { data: { ...ORDER, orderStatus: 'Cancelled' } };
  await press();
  await screen.findByText('No new order was placed.');
  expect(notices).not.toContainEqual(expect.objectContaining({ kind: 'success' }));

  shop.answer = { data: { ...ORDER, _id: '2'.repeat(24) } };
  await wait(1);
  await press();
  expect(await screen.findByText('Went to /orders/details')).toBeVisible();
  expect(new Set(shop.keys()).size).toBe(2);
});
