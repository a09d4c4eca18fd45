import { staleChanges } from '@haat/shared-contracts/api/stale';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import SettingsPage from './settings-page';

const SWITCH = {
  title: 'Kettle',
  now: { price: 1000, buyerPays: 1050 },
  convert: { price: 1050, buyerPays: 1050 },
  keep: { price: 1000, buyerPays: 1000 },
  priceCount: 1,
  inexactCount: 0,
  largestDrop: 0,
};

function open(preview: object | null = SWITCH) {
  const stored = {
    ...DEFAULT_SETTINGS,
    identity: { name: 'Mela', logoUrl: 'https://pictures.example/a.png' },
  };
  const saves = Object.keys(stored).map((section) => [
    `PUT /api/settings/${section}`,
    ({ body: { basedOn, ...value } }) => {
      delete value.existingPrices;
      const changes = staleChanges(basedOn, stored[section]);
      if (changes.length > 0) return { status: 409, msg: 'Changed', data: { reason: 'stale', changes } };
      stored[section] = value;
      return { msg: 'Saved', data: value };
    },
  ]);
  const received = serve({
    'GET /api/settings': () => ({ data: { ...stored } }),
    'GET /api/settings/tax/switch': { data: preview },
    ...Object.fromEntries(saves),
  });
  renderPage(<SettingsPage />, { user: aUser({ isSuperAdmin: true }) });
  return {
    stored,
    sent: () => received.filter(({ call }) => call.startsWith('PUT')).map(({ body }) => body),
  };
}

const save = (title: string) => userEvent.click(screen.getByText(title, { selector: 'button span' }));

test('the tax switch shows an example of each choice, and saves only once one is made', async () => {
  const { sent } = open();
  await userEvent.click(await screen.findByLabelText('Prices include tax'));
  const convert = await screen.findByLabelText(/Convert the prices.*becomes ₹1,050.00.*still pays ₹1,050.00/);
  screen.getByLabelText(/Keep the figures.*stays ₹1,000.00.*then pays ₹1,000.00/);
  await save('Tax');
  await screen.findByText('Choose what happens to your prices');
  expect(sent()).toEqual([]);

  await userEvent.click(convert);
  await save('Tax');
  await screen.findByText(/^Saved\./);
  expect(sent()).toMatchObject([{ pricesIncludeTax: true, existingPrices: 'convert' }]);
  expect(convert).not.toBeInTheDocument();
  expect(shopFacts().store.pricesIncludeTax).toBe(true);
});

test('delivery zones are added and removed, and a code in two zones is named', async () => {
  const { sent } = open();
  await userEvent.click(await screen.findByRole('link', { name: 'Delivery' }));
  for (const [index, name] of ['Hills', 'Islands'].entries()) {
    await userEvent.click(screen.getByText('Add Zone'));
    await userEvent.type(screen.getAllByLabelText('Zone Name')[index], name);
    await userEvent.type(screen.getAllByLabelText('PIN Codes')[index], '744');
  }
  await save('Delivery');
  await screen.findByText('744 is in two zones. Keep it in one');
  expect(sent()).toEqual([]);

  await userEvent.click(screen.getAllByText('Remove Zone')[0]);
  await userEvent.type(screen.getAllByLabelText('Delivery Charge')[1], '0');
  await save('Delivery');
  await waitFor(() =>
    expect(sent()).toMatchObject([
      { zones: [{ name: 'Islands', pinCodes: '744', fee: 0, freeFrom: null, days: null }] },
    ]),
  );
});

test('the tax switch asks nothing where no price would change', async () => {
  const { stored } = open(null);
  await userEvent.click(await screen.findByLabelText('Prices include tax'));
  await save('Tax');
  await waitFor(() => expect(stored.tax).toEqual({ pricesIncludeTax: true }));
});

test("another admin's policy is shown, and kept by the next save", async () => {
  const { stored } = open();
  await userEvent.click(await screen.findByRole('link', { name: 'Pages' }));
  await userEvent.type(await screen.findByLabelText('Shipping Policy'), 'Free.');
  stored.pages = { ...stored.pages, returns: 'Seven days.' };
  await save('Policies');
  expect(await screen.findByRole('alert')).toHaveTextContent('Seven days.');
  await waitFor(() => expect(screen.getByLabelText('Returns and Refunds')).toHaveValue('Seven days.'));
  await save('Policies');
  await waitFor(() => expect(stored.pages).toMatchObject({ shipping: 'Free.', returns: 'Seven days.' }));
});

test('removing the logo can be undone', async () => {
  open();
  await userEvent.click(await screen.findByText('Remove Logo'));
  await userEvent.click(screen.getByLabelText('Undo removing the logo'));
  expect(screen.getByAltText('The logo')).toHaveAttribute('src', 'https://pictures.example/a.png');
});

test('Seller Details says beforehand that no GSTIN means no tax', async () => {
  open();
  await userEvent.click(await screen.findByRole('link', { name: 'Tax' }));
  await userEvent.type(await screen.findByLabelText('Legal Name'), 'Meera');
  expect(screen.getByRole('note')).toHaveTextContent('Saved without a GSTIN, the shop collects no tax');
});
