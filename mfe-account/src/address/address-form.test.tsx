import { anOrder } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import AddAddressPage from './add-address-page';
import { AddressPanel } from './address-panel';
import EditAddressPage from './edit-address-page';

const fields = anOrder(1).shippingAddress;
const address = { _id: 'a1', ...fields };
const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
const openEditor = () =>
  renderPage(<EditAddressPage />, { user: aUser(), route: '/edit/:addressId', url: '/edit/a1' });

async function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await userEvent.clear(await screen.findByLabelText(label));
    await userEvent.paste(value);
  }
}

test('starts in India, refuses a PIN code of another state, and sends what was typed tidied', async () => {
  const calls = serve({
    'GET /api/addresses/me': { data: null },
    'POST /api/addresses/new': { msg: 'Saved', data: address },
  });
  renderPage(<AddAddressPage />, { user: aUser() });
  expect(screen.getByLabelText('Country')).toHaveValue('India');
  await fill({ Mobile: '+91 98765-43210 ', Flat: '4B', Landmark: 'By the tank', Street: 'Temple Street' });
  await fill({ City: 'Madurai ', State: 'Tamil Nadu', 'Pin Code': '110001' });
  await press('Add Address');
  await screen.findByText(/Pin Code 110001 is in Delhi, not Tamil Nadu/);
  await fill({ 'Pin Code': '६२५ ००१' });
  await press('Add Address');
  await screen.findByText('Went to /users/profile');
  expect(calls.filter(({ body }) => body)).toMatchObject([{ body: { ...fields, basedOn: { city: null } } }]);
});

test("points at a saved address's mistake as soon as it is opened", async () => {
  serve({ 'GET /api/addresses/me': { data: { ...address, mobile: '12345' } } });
  openEditor();
  await screen.findByText(/Mobile Number must be 10 digits/);
  expect(screen.getByLabelText('Mobile')).toHaveValue('12345');
});

test('shows what was changed elsewhere, and then saves both changes', async () => {
  let saved = address;
  const changes = [{ field: 'flat', was: '4B', now: '9Z' }];
  const calls = serve({
    'GET /api/addresses/me': () => ({ data: saved }),
    'PUT /api/addresses/a1': ({ body }) =>
      body.basedOn.flat === saved.flat
        ? { msg: 'Saved', data: saved }
        : { status: 409, msg: 'Changed', data: { reason: 'stale', changes } },
  });
  openEditor();
  await fill({ Street: 'Lake Road' });
  saved = { ...address, flat: '9Z' };
  await press('Update Address');
  expect(await screen.findByRole('alert')).toHaveTextContent('Flat was 4B, and is now 9Z');
  await waitFor(() => expect(screen.getByLabelText('Flat')).toHaveValue('9Z'));
  await press('Update Address');
  await screen.findByText('Went to /users/profile');
  expect(calls.filter(({ body }) => body).pop()?.body).toMatchObject({ flat: '9Z', street: 'Lake Road' });
});

test('names the address before deleting it, deletes only that, and keeps the focus in its panel', async () => {
  let saved: object | null = address;
  const calls = serve({
    'GET /api/addresses/me': () => ({ data: saved }),
    'DELETE /api/addresses/a1': () => ({ msg: 'Deleted', data: (saved = null) }),
  });
  renderPage(
    <main>
      <AddressPanel />
    </main>,
    { user: aUser() },
  );
  await press('Delete Address');
  within(await screen.findByRole('dialog')).getByText('4B, Temple Street, Madurai');
  await press('Delete');
  await screen.findByText('No address yet');
  expect(calls.find(({ body }) => body)?.body).toEqual({ basedOn: fields });
  await waitFor(() => expect(screen.getByRole('region', { name: 'Shipping Address' })).toHaveFocus());
});
