import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { addLine } from '../cart/cart';
import CartPage from '../cart/cart-page';
import { forgetCart, GUEST, updateCart } from '../cart/cart-store';
import CheckoutPage from '../checkout/checkout-page';
import { serveCart } from '../testing/cart-server';
import { aLine, anAddress } from '../testing/goods';
import { aQuote, shopWithCodes, WITH_DIWALI } from '../testing/quotes';
import { expectIn, press } from '../testing/screen';

const user = aUser();
const QUOTE = 'POST /api/orders/quote';
const PLACE = 'POST /api/orders/place';
const ORDER = { _id: '1'.repeat(24), orderStatus: 'Order Placed', products: [] };
type Answers = Parameters<typeof serveCart>[2];

const apply = async (code: string) =>
  userEvent.type(await screen.findByLabelText('Offer Code'), `${code}{Enter}`);

function openCart(answers: Answers, shop: object = shopWithCodes()) {
  const { calls } = serveCart([aLine(1), aLine(2)], [], answers);
  updateCart(GUEST, (cart) => addLine(addLine(cart, aLine(1)), aLine(2)));
  renderPage(<CartPage />, { shop });
  return calls;
}

function openCheckout(answers: Answers, shop: object = shopWithCodes()) {
  const { calls } = serveCart([aLine(1)], [aLine(1)], {
    'GET /api/addresses/me': { data: anAddress() },
    ...answers,
  });
  renderPage(<CheckoutPage />, { user, shop });
  return (name: string) => calls.filter(({ call }) => call === name);
}

beforeEach(() => [GUEST, user._id].forEach(forgetCart));

test('a shop with no offers or charges asks for no quote, and shows no code field', async () => {
  const calls = openCart({}, {});
  await waitFor(() => expect(calls).not.toEqual([]));
  await expectIn('Summary', 'Grand Total₹1,677.90');
  expect(screen.queryByRole('region', { name: 'Offers' })).toBeNull();
  expect(calls.map(({ call }) => call)).not.toContain(QUOTE);
});

test('a code says what it saved, drops off with its reason when a line goes, and comes back with the line', async () => {
  const message = 'The code DIWALI needs items worth ₹999. Add ₹200 more';
  const dropped = aQuote({ refusedCoupon: { code: 'DIWALI', reason: 'below-minimum', message } });
  openCart({
    [QUOTE]: ({ body }) => ({
      data: body.coupon !== 'DIWALI' ? aQuote() : body.products.length === 2 ? WITH_DIWALI : dropped,
    }),
  });
  await apply(' di wali');
  await expectIn('Offers', 'DIWALI applied₹100 off. You save ₹100.');
  await expectIn('Summary', 'Discount (DIWALI)−₹100.00');
  await press('Remove Kettle 2');
  await expectIn('Offers', message);
  expect(screen.getByRole('region', { name: 'Summary' })).not.toHaveTextContent('Discount');
  await userEvent.click(screen.getByRole('button', { name: /Undo/ }));
  await expectIn('Offers', 'DIWALI applied');
});

test('the cart shows its charges, what would make delivery free, and the offers within reach', async () => {
  const charged = aQuote({
    ...{ delivery: 49, codFee: 20, roundOff: -0.25, grandTotal: 908, addForFreeDelivery: 120 },
    offersInReach: [
      { _id: '1', code: 'DIWALI', title: '₹100 off', addMore: 0 },
      { _id: '2', code: null, title: '20% off', addMore: 500.5 },
    ],
  });
  openCart({ [QUOTE]: ({ body }) => ({ data: body.coupon ? WITH_DIWALI : charged }) });
  await expectIn(
    'Summary',
    'Delivery Charges₹49.00Cash on Delivery Fee₹20.00Round Off−₹0.25Grand Total₹908.00',
  );
  await expectIn('Summary', 'Add ₹120 more for free delivery');
  await expectIn('Offers', '20% offAdd ₹500.50 more to get this.');
  await press('Apply DIWALI');
  await expectIn('Summary', 'Grand Total₹733.95');
});

test('with no total there is no order, until the total has loaded', async () => {
  let fails = true;
  const sent = openCheckout({
    [QUOTE]: () => (fails ? { status: 500 } : { data: aQuote() }),
    [PLACE]: { data: ORDER },
  });
  await expectIn('Summary', /Grand Total…The total did not load/);
  await userEvent.tab();
  expect(screen.getByRole('button', { name: 'Place Order' })).toBeDisabled();
  fails = false;
  await press('Retry');
  await press('Place Order');
  await screen.findByText('Went to /orders/details');
  expect(sent(QUOTE)[0]?.headers).toMatchObject({ [TOKEN_HEADER]: `token-of-${user._id}` });
});

test('a code that ends while the checkout is open stops the order, and the new total must be confirmed', async () => {
  const message = 'The code DIWALI ended on 31 October 2026';
  const ended = aQuote({ refusedCoupon: { code: 'DIWALI', reason: 'ended', message } });
  let today = WITH_DIWALI;
  const sent = openCheckout({
    [QUOTE]: ({ body }) => ({ data: body.coupon ? today : aQuote() }),
    [PLACE]: ({ body }) =>
      body.coupon
        ? { status: 409, msg: message, data: { ...ended, reason: 'coupon-refused' } }
        : { data: ORDER },
  });
  await apply('diwali');
  await expectIn('Summary', 'Grand Total₹733.95');
  today = ended;
  await press('Place Order');
  await expectIn('Summary', /Grand Total₹838.95.*not placed.*ended on 31 October/);
  await press('Confirm and Place Order');
  await screen.findByText('Went to /orders/details');
  expect(sent(PLACE).map(({ body }) => body)).toEqual([
    expect.objectContaining({ coupon: 'DIWALI', grandTotal: 733.95 }),
    expect.objectContaining({ grandTotal: 838.95 }),
  ]);
});

// It comes last, because the page goes on asking for quotes.
test("the shop's first charge, added after the page was loaded, is shown before it is paid", async () => {
  const charged = aQuote({ delivery: 49, grandTotal: 887.95 });
  const refusal = { status: 409, msg: 'New total', data: { ...charged, reason: 'price-changed' } };
  openCheckout(
    {
      [QUOTE]: { data: charged },
      [PLACE]: ({ body }) => (body.grandTotal === 887.95 ? { data: ORDER } : refusal),
    },
    {},
  );
  await press('Place Order');
  await expectIn('Summary', 'Delivery Charges₹49.00Grand Total₹887.95');
  await press('Confirm and Place Order');
  await screen.findByText('Went to /orders/details');
});
