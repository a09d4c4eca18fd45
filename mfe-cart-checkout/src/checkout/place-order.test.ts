import { aUser, setUser } from '@haat/shared-ui/testing/stand-in-shell';
import { addLine, removeLine, stepCount } from '../cart/cart';
import { forgetCart, readCart, updateCart } from '../cart/cart-store';
import { syncCart } from '../saved-cart/sync-cart';
import { serveCart } from '../testing/cart-server';
import { aLine, anAddress } from '../testing/goods';
import { placeOrder } from './place-order';

const [A, B] = [aLine(1), aLine(2)];
const address = anAddress();
const buyer = aUser()._id;
const PLACED = { data: { _id: '1'.repeat(24), products: [{ variant: A.variantId }] } };
type Answer = NonNullable<Parameters<typeof serveCart>[2]>[string];

/** Presses Place Order in a shop whose saved cart is empty, as it is once an order exists. */
async function press(answer: Answer) {
  const { calls, saved } = serveCart([A, B], [], { 'POST /api/orders/place': answer });
  await placeOrder(buyer, { lines: readCart(buyer).lines, address, grandTotal: 838.95 }, Date.now()).catch(
    () => undefined,
  );
  await syncCart(buyer);
  return { key: calls[0]?.headers['Idempotency-Key'], saved };
}

beforeEach(() => {
  setUser(aUser());
  forgetCart(buyer);
  updateCart(buyer, (cart) => addLine(cart, A));
});

test.each<[string, Answer]>([
  ['no reply', 'no reply'],
  ["a gateway's error", { status: 504 }],
])('after %s the cart stays, is not saved again, and keeps its key', async (_name, answer) => {
  const lost = await press(answer);
  expect([readCart(buyer).lines, lost.saved.lines]).toEqual([[A], []]);
  await press({ status: 429 });
  expect(lost.key).toMatch(/^[0-9a-f]{32}$/);
  expect((await press(PLACED)).key).toBe(lost.key);
  expect(readCart(buyer)).toMatchObject({ lines: [], placedOrderId: PLACED.data._id });
});

test('plus and then minus after a lost reply is still the same order', async () => {
  const lost = await press('no reply');
  for (const step of [1, -1] as const) updateCart(buyer, (cart) => stepCount(cart, A.variantId, step));
  expect((await press(PLACED)).key).toBe(lost.key);
});

test.each<[string, Answer, () => void]>([
  ['the same things after an order', PLACED, () => updateCart(buyer, (cart) => addLine(cart, A))],
  [
    'another count after a lost reply',
    'no reply',
    () => updateCart(buyer, (cart) => stepCount(cart, A.variantId, 1)),
  ],
  [
    'a cart emptied and filled again after a lost reply',
    'no reply',
    () => {
      updateCart(buyer, (cart) => removeLine(cart, A.variantId));
      updateCart(buyer, (cart) => addLine(cart, A));
    },
  ],
  [
    'the same things a day later',
    'no reply',
    () => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000),
  ],
])('%s get a new key', async (_name, answer, then) => {
  const earlier = await press(answer);
  then();
  const { key } = await press('no reply');
  expect(key).toMatch(/^[0-9a-f]{32}$/);
  expect(key).not.toBe(earlier.key);
});

test('a line that another tab adds during the order is kept and saved', async () => {
  const { saved } = await press(() => (updateCart(buyer, (cart) => addLine(cart, B)), PLACED));
  expect([readCart(buyer).lines, saved.lines]).toEqual([[B], [B]]);
});

test('sends nothing when the cart is no longer the one on screen', async () => {
  const { calls } = serveCart([A, B]);
  expect([
    await placeOrder(buyer, { lines: [A, B], address, grandTotal: 1677.9 }, Date.now()),
    calls,
  ]).toEqual([undefined, []]);
});
