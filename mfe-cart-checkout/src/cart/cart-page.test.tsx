import { aUser, notices, renderPage, setUser } from '@haat/shared-ui/testing/stand-in-shell';
import { cleanup, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { syncCart } from '../saved-cart/sync-cart';
import { serveCart } from '../testing/cart-server';
import { aLine } from '../testing/goods';
import { addLine, type Line } from './cart';
import CartPage from './cart-page';
import { forgetCart, GUEST, readCart, updateCart } from './cart-store';

const user = aUser();
const [A, B, C] = [aLine(1), aLine(2, { count: 3 }), aLine(3)];
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const fillAsGuest = (...lines: Line[]) => updateCart(GUEST, (cart) => lines.reduce(addLine, cart));

function open(as: typeof user | null) {
  cleanup();
  renderPage(<CartPage />, { user: as });
}

beforeEach(() => {
  setUser(null);
  for (const owner of [GUEST, user._id]) forgetCart(owner);
});

test('a removal names the item, and Undo puts it back in its place with its count', async () => {
  const { saved } = serveCart([A, B, C], [A, B, C]);
  open(user);
  await screen.findByText('Kettle 2');
  await press('Remove Kettle 2');
  expect(screen.getAllByRole('row')[2]).toHaveTextContent('Removed Kettle 2');
  await waitFor(() => expect(saved.lines).toEqual([A, C]));
  await press('Undo removing Kettle 2');
  await waitFor(() => expect(saved.lines).toEqual([A, B, C]));
});

test('the removal of the last item can be undone too', async () => {
  serveCart([B]);
  fillAsGuest(B);
  open(null);
  await press('Remove Kettle 2');
  expect(screen.getByText('yOuR cARt iS EmPtY')).toBeVisible();
  await press('Undo removing Kettle 2');
  expect(readCart(GUEST).lines).toEqual([B]);
});

test('a price that rose is announced after a reload, a login and the next login, until it is accepted', async () => {
  const { saved } = serveCart([{ ...A, price: 999 }]);
  fillAsGuest(A);
  for (const visit of [null, null, user, user]) {
    cleanup();
    setUser(null);
    open(visit);
    expect(await screen.findByRole('alert')).toHaveTextContent('was ₹799.00, now ₹999.00');
    if (visit) await waitFor(() => expect(saved.lines).toEqual([A]));
  }
  await press('Got it');
  expect(screen.queryByRole('alert')).toBeNull();
  await waitFor(() => expect(saved.lines).toMatchObject([{ price: 999 }]));
});

test('a count that a login cut to the stock is announced, after a reload too', async () => {
  serveCart([{ ...B, stock: 2 }]);
  fillAsGuest(B);
  open(user);
  await screen.findByRole('alert');
  await syncCart(user._id);
  expect(notices).toEqual([expect.objectContaining({ kind: 'info', detail: 'Kettle 2' })]);
  open(user);
  expect(await screen.findByRole('alert')).toHaveTextContent('quantity was 3, now 2');
});

test("asks for today's facts of its variants, and not for whole products", async () => {
  const { calls } = serveCart([A]);
  fillAsGuest(A, B);
  open(null);
  await screen.findByText('No longer available');
  expect(calls).toMatchObject([
    { call: 'GET /api/carts/goods', params: { variants: `${A.variantId},${B.variantId}` } },
  ]);
});
