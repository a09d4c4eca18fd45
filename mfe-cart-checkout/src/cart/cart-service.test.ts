import type { CartChanged } from '@haat/shared-contracts/events';
import { send, subscribe } from '@haat/shared-contracts/host/channels';
import { client } from '@haat/shared-contracts/host/client';
import { sessionStore } from '@haat/shared-contracts/host/session-store';
import { LIMITS } from '@haat/shared-contracts/limits';
import { aUser, notices, setUser } from '@haat/shared-ui/testing/stand-in-shell';
import { waitFor } from '@testing-library/react';
import { syncCart } from '../saved-cart/sync-cart';
import { serveCart } from '../testing/cart-server';
import { aLine, countsOf } from '../testing/goods';
import { EMPTY_CART, stepCount } from './cart';
import startCartService from './cart-service';
import { forgetCart, GUEST, readCart, updateCart } from './cart-store';
import { changeCart, removeItem, restoreItem } from './change-cart';

const ADDED = {
  kind: 'success',
  text: 'Item Added To Cart',
  link: { label: 'View Cart', path: '/cart/list' },
};
const [A, B] = [aLine(1), aLine(2)];
const first = aUser();
const second = aUser({ _id: 'd'.repeat(24) });
const shown = (owner: string) => countsOf(readCart(owner).lines);
let badge: unknown;
let publishedLines: unknown;

async function logIn(user = first) {
  setUser(user);
  await syncCart(user._id);
}

beforeAll(() => {
  subscribe('cart:changed', (fact) => {
    const { lineCount, lines } = fact as CartChanged;
    badge = { lineCount };
    publishedLines = lines;
  });
  startCartService();
  startCartService();
});

beforeEach(() => {
  setUser(null);
  for (const owner of [GUEST, first._id, second._id]) forgetCart(owner);
});

test('adds an item once, and counts lines', () => {
  for (const item of [{ ...A, count: 3 }, B, A]) send('cart:add', item);
  expect(badge).toEqual({ lineCount: 2 });
  expect(shown(GUEST)).toEqual({ 'Kettle 1': 3, 'Kettle 2': 1 });
  expect(notices).toEqual([ADDED, { kind: 'error', text: 'Item Already Exists' }]);
});

test('items sent together share a notice, and a later one has its own', async () => {
  for (const item of [A, B]) send('cart:add', item);
  expect(notices).toHaveLength(1);
  await Promise.resolve();
  send('cart:add', aLine(3));
  expect(notices).toHaveLength(2);
});

test.each([
  [{ productId: undefined }, 'Product ID is undefined'],
  [{ stock: 0 }, 'This product is sold out'],
])('refuses an item with %o', (fields, text) => {
  send('cart:add', { ...A, ...fields });
  expect([notices, shown(GUEST)]).toEqual([[{ kind: 'error', text }], {}]);
});

test('keeps a cart for the life of the page where storage is forbidden', () => {
  jest.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  send('cart:add', A);
  expect([badge, shown(GUEST)]).toEqual([{ lineCount: 1 }, { 'Kettle 1': 1 }]);
});

test('an item added while the session is unknown goes to the person it turns out to be', async () => {
  const { saved } = serveCart([A, B], [{ ...A, count: 4 }]);
  sessionStore.next({ status: 'unknown', user: null });
  send('cart:add', A);
  send('cart:add', B);
  expect(notices).toEqual([]);
  await logIn();
  expect([countsOf(saved.lines), shown(GUEST)]).toEqual([{ 'Kettle 1': 4, 'Kettle 2': 1 }, {}]);
});

describe('while the session is unknown', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  test.each([
    ['a short wait is not mentioned', 500, [ADDED]],
    ['a long wait is mentioned once', 20_000, [expect.objectContaining({ kind: 'info' }), ADDED]],
  ])('repeated presses add once, and %s', (_name, wait, told) => {
    sessionStore.next({ status: 'unknown', user: null });
    for (const item of [A, A, A]) {
      send('cart:add', item);
      jest.advanceTimersByTime(wait);
    }
    setUser(null);
    jest.runAllTimers();
    expect([notices, shown(GUEST)]).toEqual([told, { 'Kettle 1': 1 }]);
  });
});

test('an item survives a page that closes before the session is known', () => {
  sessionStore.next({ status: 'unknown', user: null });
  send('cart:add', A);
  window.dispatchEvent(new Event('pagehide'));
  expect(shown(GUEST)).toEqual({ 'Kettle 1': 1 });
});

test('a cart left without a logout shows to no visitor and no other user', async () => {
  updateCart(first._id, () => ({ ...EMPTY_CART, lines: [A], unsaved: { [A.variantId]: 'added' } }));
  const { saved } = serveCart([A]);
  sessionStore.next({ status: 'unknown', user: null });
  setUser(null);
  expect(badge).toEqual({ lineCount: 0 });
  await logIn(second);
  expect([badge, saved.lines]).toEqual([{ lineCount: 0 }, []]);
});

test('a token that comes late finds its cart unharmed', async () => {
  updateCart(first._id, () => ({ ...EMPTY_CART, lines: [A], unsaved: { [A.variantId]: 'added' } }));
  const { saved } = serveCart([A]);
  sessionStore.next({ status: 'unknown', user: null });
  setUser(null);
  await logIn();
  expect([badge, saved.lines]).toEqual([{ lineCount: 1 }, [A]]);
});

test("logout empties the browser's copy and not the saved one, even with a fetch under way", async () => {
  serveCart([A], [A]);
  await logIn();
  const { calls } = serveCart([A], [A]);
  const interceptor = client.interceptors.response.use((reply) => (setUser(null), reply));
  await syncCart(first._id, { alwaysSave: true });
  client.interceptors.response.eject(interceptor);
  expect([badge, localStorage.length]).toEqual([{ lineCount: 0 }, 0]);
  expect(calls.map(({ call }) => call)).toEqual(['GET /api/carts/me']);
});

test('a change here does not bring back a line that another device removed', async () => {
  const { saved } = serveCart([A, B], [A]);
  await logIn();
  saved.lines = [];
  send('cart:add', B);
  await waitFor(() => expect(saved.lines).toEqual([B]));
});

test('a removal that could not be saved is told once, and saved when the connection returns', async () => {
  serveCart([A, B], [A, B], { 'POST /api/carts': 'no reply' });
  await logIn();
  removeItem(first._id, A.variantId);
  await expect(syncCart(first._id)).rejects.toThrow();
  expect(notices.slice(1)).toEqual([expect.objectContaining({ text: 'Cart Creation is Failed!' })]);
  const { saved } = serveCart([A, B], [A, B]);
  window.dispatchEvent(new Event('online'));
  await waitFor(() => expect(saved.lines).toEqual([B]));
});

test('a product that the shop never had leaves the cart, with a notice', async () => {
  serveCart([A]);
  for (const item of [A, B]) send('cart:add', item);
  await logIn();
  expect(readCart(first._id)).toMatchObject({ lines: [A], unsaved: {} });
  expect(notices).toContainEqual(expect.objectContaining({ kind: 'info', detail: B.title }));
});

test('names a guest line that a full saved cart has no room for', async () => {
  const full = Array.from({ length: LIMITS.cartLines }, (_, n) => aLine(n + 10));
  serveCart([A, ...full], full);
  send('cart:add', A);
  await logIn();
  expect(notices.slice(1)).toEqual([expect.objectContaining({ kind: 'info', detail: A.title })]);
});

test('says so when the token cannot be read', async () => {
  serveCart([]);
  await logIn();
  const denied = jest.spyOn(window, 'sessionStorage', 'get').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  await expect(syncCart(first._id)).rejects.toThrow();
  denied.mockRestore();
  expect(notices).toEqual([
    {
      kind: 'error',
      text: 'Getting Cart Information is Failed!',
      detail: 'Failed to set token to request header',
    },
  ]);
});

test('`atLeast` raises a line, never lowers one, and the bus says what the cart then holds', () => {
  for (const item of [A, { ...B, count: 5 }]) send('cart:add', item);
  for (const item of [A, B]) send('cart:add', { ...item, count: 2, atLeast: true });
  expect(publishedLines).toEqual([
    { variantId: A.variantId, count: 2 },
    { variantId: B.variantId, count: 5 },
  ]);
  expect(notices).toEqual([ADDED]);
});

describe('after the cart is ordered on another device', () => {
  const lastOrderId = '1'.repeat(24);

  test('a change of count here does not write it back, and a new item is still saved', async () => {
    const { saved } = serveCart([A, B], [A]);
    await logIn();
    Object.assign(saved, { lines: [], lastOrderId });
    changeCart(first._id, (cart) => stepCount(cart, A.variantId, 1));
    send('cart:add', B);
    await syncCart(first._id);
    expect(saved.lines).toEqual([B]);
    expect(readCart(first._id)).toMatchObject({ lines: [B], orderedAs: lastOrderId });
  });

  test('a save that was already on its way does not write it back', async () => {
    const { saved } = serveCart([A], [A]);
    await logIn();
    const orderAfterFetch = client.interceptors.response.use((reply) => {
      if (!saved.lastOrderId) Object.assign(saved, { lines: [], lastOrderId });
      return reply;
    });
    await syncCart(first._id, { alwaysSave: true });
    client.interceptors.response.eject(orderAfterFetch);
    expect([saved.lines, shown(first._id), notices]).toEqual([[], {}, []]);
  });
});

test('a line that is put back while its removal is being saved stays', async () => {
  const { saved } = serveCart([A, B], [A, B]);
  await logIn();
  const undoAfterSave = client.interceptors.response.use((reply) => {
    if (saved.lines.length === 1) restoreItem(first._id, A, 0);
    return reply;
  });
  removeItem(first._id, A.variantId);
  await syncCart(first._id);
  client.interceptors.response.eject(undoAfterSave);
  expect(saved.lines).toEqual([A, B]);
});
