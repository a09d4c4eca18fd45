import { Navigate, useLocation } from '@haat/shared-contracts/browser/router';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import EditAddressPage from './edit-address-page';

const address = {
  _id: 'a1',
  name: '',
  mobile: '9876543210',
  flat: '12',
  landmark: 'Park',
  street: 'Station Road',
  city: 'Pune',
  state: 'Maharashtra',
  country: 'India',
  pinCode: '411001',
};
const saved = { msg: 'Saved', data: address };

function SentFrom({ returnTo }: { returnTo?: string }) {
  return useLocation().state ? <EditAddressPage /> : <Navigate to="." state={{ returnTo }} />;
}

async function open(answer: Parameters<typeof serve>[0][string], returnTo?: string) {
  const received = serve({ 'GET /api/addresses/me': { data: address }, 'PUT /api/addresses/a1': answer });
  renderPage(<SentFrom returnTo={returnTo} />, { user: aUser(), route: '/edit/:addressId', url: '/edit/a1' });
  return { received, button: await screen.findByRole('button', { name: 'Update Address' }) };
}

test.each([
  ['/cart/checkout', '/cart/checkout'],
  [undefined, '/users/profile'],
  ['//elsewhere.test', '/users/profile'],
])('asked to return to %s, a save goes to %s', async (returnTo, path) => {
  const { button } = await open(saved, returnTo);
  await userEvent.click(button);
  expect(await screen.findByText(`Went to ${path}`)).toBeVisible();
});

test('a second press while saving sends nothing more', async () => {
  let reply = () => {};
  const { button, received } = await open(() => new Promise((resolve) => (reply = () => resolve(saved))));
  await userEvent.dblClick(button);
  await userEvent.type(screen.getByLabelText('City'), '{Enter}');
  reply();
  await screen.findByText('Went to /users/profile');
  expect(received.filter(({ call }) => call.startsWith('PUT'))).toHaveLength(1);
});

test('a dead server gets a notice, and the typed text stays', async () => {
  const { button } = await open('no reply');
  await userEvent.type(screen.getByLabelText('City'), ' Camp');
  await userEvent.click(button);
  await waitFor(() =>
    expect(notices).toEqual([{ kind: 'error', text: expect.stringContaining('cannot be reached') }]),
  );
  expect(screen.getByLabelText('City')).toHaveValue('Pune Camp');
});
