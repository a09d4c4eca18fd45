import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import OffersPage from './offers-page';

const [OFFER_ID, CATEGORY_ID, PRODUCT_ID] = ['a', 'b', 'c'].map((digit) => digit.repeat(24));
const TERMS = {
  code: 'DIWALI',
  name: 'Festive tenth',
  kind: 'percent',
  value: 10,
  maxDiscount: 500,
  minSubtotal: 999,
  productIds: [PRODUCT_ID],
  categoryIds: [CATEGORY_ID],
  maxUses: 50,
  maxUsesPerBuyer: 2,
  firstOrderOnly: true,
  startsOn: '2026-10-20',
  endsOn: '2026-11-03',
  showInCart: true,
  paused: false,
};
const OFFER = {
  ...TERMS,
  _id: OFFER_ID,
  title: 'Festive tenth',
  state: 'used-up',
  products: [{ _id: PRODUCT_ID, title: 'Lamp', imageUrl: 'https://pictures.example/lamp.png' }],
  uses: 50,
  sales: 1_23_456,
  discountGiven: 9_000,
};

async function openEditor() {
  const received = serve({
    'GET /api/offers': { data: [OFFER], total: 1, nextCursor: null },
    'GET /api/categories': { data: [{ _id: CATEGORY_ID, name: 'Lights', subCategories: [] }] },
    'GET /api/products': { data: [] },
    [`PUT /api/offers/${OFFER_ID}`]: { msg: 'Saved', data: OFFER },
  });
  renderPage(<OffersPage />, { user: aUser({ isSuperAdmin: true }) });
  await userEvent.click(await screen.findByLabelText('Edit DIWALI'));
  await screen.findByLabelText('Lights');
  return () => received.filter(({ call }) => call.startsWith('PUT')).map(({ body }) => body);
}

test('shows uses and sales, and an edit keeps every other field and does not depend on the uses', async () => {
  const sent = await openEditor();
  expect(screen.getByText('50 of 50').closest('tr')).toHaveTextContent(/Used up.*₹1,23,456.00₹9,000.00/);
  await userEvent.click(screen.getByLabelText('Paused'));
  await userEvent.click(screen.getByText('Save Offer'));
  await waitFor(() => expect(sent()).toEqual([{ ...TERMS, paused: true, basedOn: TERMS }]));
});

test('chosen goods cannot be left empty, and hidden fields are not sent', async () => {
  const sent = await openEditor();
  await userEvent.selectOptions(screen.getByLabelText('Gives'), 'Free delivery');
  await userEvent.click(screen.getByLabelText('Lamp'));
  await userEvent.click(screen.getByLabelText('Lights'));
  await userEvent.click(screen.getByText('Save Offer'));
  await screen.findByText('Pick at least one category or product');

  await userEvent.click(screen.getByLabelText('Lights'));
  await userEvent.selectOptions(screen.getByLabelText('Applies To'), 'The whole cart');
  await userEvent.click(screen.getByText('Save Offer'));
  await waitFor(() =>
    expect(sent()).toMatchObject([
      { kind: 'free-delivery', value: 0, maxDiscount: null, categoryIds: [], productIds: [] },
    ]),
  );
});
