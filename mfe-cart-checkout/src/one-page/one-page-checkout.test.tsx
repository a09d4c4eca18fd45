import { aUser, notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { cleanup, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { addLine } from '../cart/cart';
import { forgetCart, GUEST, readCart, updateCart } from '../cart/cart-store';
import CheckoutPage from '../checkout/checkout-page';
import { serveCart } from '../testing/cart-server';
import { aLine, anAddress } from '../testing/goods';
import { aQuote, shopWithCodes } from '../testing/quotes';
import { expectIn, press } from '../testing/screen';

const user = aUser();
const [QUOTE, PLACE, PLACE_AS_GUEST] = [
  'POST /api/orders/quote',
  'POST /api/orders/place',
  'POST /api/guest-orders',
];
const ORDER = {
  _id: '1'.repeat(24),
  orderStatus: 'Order Placed',
  products: [{ variant: aLine(1).variantId }],
};
const PLACED = { msg: 'Placed', data: { order: ORDER, key: 'secret' } };
const AT_THE_LINK = `Went to /track/${ORDER._id}`;
const TYPED = {
  'Pin Code': '411001',
  'Full Name': 'Test Buyer',
  Mobile: '+91 98290 12345',
  'Flat or House': '4B',
  'Street and Area': 'Camp',
};
const checkout = { onePage: true, guests: true, oneTimeCode: false };
type Answers = Parameters<typeof serveCart>[2];

async function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await userEvent.clear(await screen.findByLabelText(label));
    await userEvent.paste(value);
  }
}

function arrive(as: typeof user | null) {
  cleanup();
  renderPage(<CheckoutPage />, { user: as, shop: shopWithCodes({ checkout }) });
}

/** Returns a function that gives the requests of one call. */
function open(as: typeof user | null, answers: Answers) {
  const { calls } = serveCart([aLine(1)], [aLine(1)], {
    'GET /api/pin-codes/411001': { data: { city: 'Pune', state: 'Maharashtra' } },
    [QUOTE]: { data: aQuote() },
    ...answers,
  });
  if (!as) updateCart(GUEST, (cart) => addLine(cart, aLine(1)));
  arrive(as);
  return (name: string) => calls.filter(({ call }) => call === name);
}

beforeEach(() => [GUEST, user._id].forEach(forgetCart));

test('a visitor is sent to log in unless the shop takes orders without an account', () => {
  renderPage(<CheckoutPage />, { shop: shopWithCodes({ checkout: { ...checkout, guests: false } }) });
  expect(screen.getByText('Went to /users/login')).toBeVisible();
});

test("a visitor types five fields, and orders at the total for their PIN code's zone", async () => {
  const sent = open(null, {
    [QUOTE]: ({ body }) => ({ data: aQuote(body.pinCode ? { delivery: 90, grandTotal: 928.95 } : {}) }),
    [PLACE_AS_GUEST]: PLACED,
  });
  await press('Place Order');
  await waitFor(() => expect(screen.getByLabelText('Pin Code')).toHaveFocus());
  await fill(TYPED);
  await expectIn('Place Order', '₹928.95');
  await userEvent.keyboard('{Enter}');
  expect(sent(PLACE_AS_GUEST)).toEqual([]);

  await press('Place Order');
  await screen.findByText(AT_THE_LINK);
  const address = {
    name: 'Test Buyer',
    mobile: '9829012345',
    city: 'Pune',
    state: 'Maharashtra',
    landmark: '',
  };
  expect(sent(PLACE_AS_GUEST)).toMatchObject([{ body: { address, grandTotal: 928.95 } }]);
  expect([readCart(GUEST).lines, sessionStorage.length]).toEqual([[], 0]);
});

test("after a lost reply and a reload, a visitor's address is still there, and the order is the same one", async () => {
  let answer: typeof PLACED | 'no reply' = 'no reply';
  const sent = open(null, { [PLACE_AS_GUEST]: () => answer });
  await fill(TYPED);
  await press('Place Order');
  await screen.findByText('Your order may have gone through.');
  answer = PLACED;
  arrive(null);
  await press('Place Order');
  await screen.findByText(AT_THE_LINK);
  const keys = sent(PLACE_AS_GUEST).map(({ headers }) => headers['Idempotency-Key']);
  expect(keys).toEqual([expect.stringMatching(/^\w{32}$/), keys[0]]);
});

test('a one-time code is sent once when the order needs it, and a wrong one can be corrected', async () => {
  const sent = open(null, {
    'POST /api/order-codes': { msg: 'Sent' },
    [PLACE_AS_GUEST]: ({ body: { code } }) => {
      const data = { reason: 'one-time-code', problem: code ? 'wrong' : 'needed', mobile: '9829012345' };
      return code === '123456' ? PLACED : { status: 409, msg: 'That code is wrong', data };
    },
  });
  await fill(TYPED);
  await press('Place Order');
  await expectIn('Place Order', 'We have sent a 6-digit code to 9829012345');
  expect(screen.getByLabelText('One-Time Code')).toHaveFocus();
  await press('Place Order');
  await screen.findByText('Enter the code that was sent to your mobile');
  await fill({ 'One-Time Code': '111111' });
  await press('Place Order');
  await screen.findByText('That code is wrong');
  await fill({ 'One-Time Code': '123 456' });
  await press('Place Order');
  await screen.findByText(AT_THE_LINK);
  expect(sent('POST /api/order-codes')).toHaveLength(1);
  expect(notices).toEqual([{ kind: 'success', text: 'Placed' }]);
});

test('a shopper orders to another saved address, with a GSTIN that is checked first', async () => {
  const office = anAddress({ _id: 'f'.repeat(24), flat: 'Office', pinCode: '411001' });
  const sent = open(user, {
    'GET /api/address-book': { data: [anAddress(), office] },
    [PLACE]: { data: ORDER },
  });
  await userEvent.click(await screen.findByRole('radio', { name: /Office/ }));
  await userEvent.click(screen.getByLabelText('Put my GSTIN on the invoice'));
  await fill({ GSTIN: '27AAPFU0939F1ZX' });
  await press('Place Order');
  await screen.findByText(/GSTIN is not valid/);
  await fill({ GSTIN: '27aapfu0939f1zv' });
  await press('Place Order');
  await screen.findByText('Went to /orders/details');
  expect(sent(QUOTE).pop()?.body).toMatchObject({ pinCode: '411001' });
  expect(sent(PLACE)).toMatchObject([
    { body: { addressId: office._id, gstin: '27AAPFU0939F1ZV', basedOn: { shippingAddress: office } } },
  ]);
});

test("a shopper's new address is saved once, though the first order to it is refused", async () => {
  const book: object[] = [];
  const save = ({ body }: { body: unknown }) => ({ data: (book[0] = { ...(body as object), _id: 'a1' }) });
  const sent = open(user, {
    'GET /api/address-book': () => ({ data: [...book] }),
    'POST /api/address-book': save,
    'PUT /api/address-book/a1': save,
    [PLACE]: ({ body }) =>
      body.basedOn.shippingAddress.flat === '4B' ? { status: 409, msg: 'Not there' } : { data: ORDER },
  });
  await fill(TYPED);
  await press('Place Order');
  await expectIn('Place Order', 'Not there');
  await fill({ 'Flat or House': '5C' });
  await press('Place Order');
  await screen.findByText('Went to /orders/details');
  expect([sent('POST /api/address-book').length, book]).toMatchObject([1, [{ flat: '5C' }]]);
});
