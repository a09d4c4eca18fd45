import { DEFAULT_PUBLIC_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { anOrder } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ProfilePage from '../profile/profile-page';
import AddAddressPage from './add-address-page';
import EditAddressPage from './edit-address-page';

const fields = anOrder(1).shippingAddress;
const home = { ...fields, _id: 'a1' };
const office = { ...fields, _id: 'a2', flat: 'Office', landmark: '' };
const checkout = { onePage: true, guests: false, oneTimeCode: false };
const setting = { user: aUser(), shop: { store: { ...DEFAULT_PUBLIC_SETTINGS, checkout } } };
const officeEntry = () => screen.getByRole('listitem', { name: /^Office/ });

test('the profile lists every address, and makes another the default', async () => {
  let book = [home, office];
  serve({
    'GET /api/address-book': () => ({ data: book }),
    'PUT /api/address-book/a2/default': () => {
      book = [office, home];
      return { msg: 'Changed' };
    },
  });
  renderPage(<ProfilePage />, setting);
  await userEvent.click(await screen.findByRole('button', { name: 'Make Default' }));
  await waitFor(() => expect(within(officeEntry()).getByText('Default')).toBeVisible());
});

test('an address that is not the default is edited, and needs no landmark', async () => {
  const calls = serve({
    'GET /api/address-book': { data: [home, office] },
    'PUT /api/address-book/a2': { msg: 'Saved', data: office },
  });
  renderPage(<EditAddressPage />, { ...setting, route: '/edit/:addressId', url: '/edit/a2' });
  await userEvent.type(await screen.findByLabelText('Flat or House'), ' 2');
  await userEvent.click(screen.getByRole('button', { name: 'Update Address' }));
  await screen.findByText('Went to /users/profile');
  expect(calls.find(({ body }) => body)?.body).toMatchObject({
    flat: 'Office 2',
    basedOn: { flat: 'Office' },
  });
});

test('a new address is added to the others', async () => {
  const calls = serve({
    'GET /api/pin-codes/411001': { data: { city: 'Pune', state: 'Maharashtra' } },
    'POST /api/address-book': { msg: 'Saved', data: office },
  });
  renderPage(<AddAddressPage />, setting);
  const typed = {
    'Pin Code': '411001',
    Mobile: '9829012345',
    'Flat or House': '7',
    'Street and Area': 'Camp',
  };
  for (const [label, text] of Object.entries(typed)) await userEvent.type(screen.getByLabelText(label), text);
  await userEvent.click(screen.getByRole('button', { name: 'Add Address' }));
  await screen.findByText('Went to /users/profile');
  expect(calls.find(({ body }) => body)).toMatchObject({
    call: 'POST /api/address-book',
    body: { city: 'Pune' },
  });
});
