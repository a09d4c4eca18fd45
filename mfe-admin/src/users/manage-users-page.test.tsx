import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import EditUserPage from './edit-user-page';
import ManageUsersPage from './manage-users-page';

const ME = aUser({ isAdmin: true, isSuperAdmin: true });
const ID = 'b'.repeat(24);
const SHOPPER = { isAdmin: false, isSuperAdmin: false };
const SUPER_ADMIN = { isAdmin: true, isSuperAdmin: true };
const STALE = {
  status: 409,
  msg: 'Changed',
  data: { reason: 'stale', changes: [{ field: 'isSuperAdmin', was: false, now: true }] },
};

const PAGES = {
  'Manage Users': { page: <ManageUsersPage />, update: 'Update Asha Rao' },
  'Edit User': { page: <EditUserPage />, update: 'Update User' },
};

function open(name: keyof typeof PAGES, fields = {}) {
  const user = {
    ...aUser({ _id: ID, username: 'Asha Rao', email: 'asha@example.in' }),
    blocked: false,
    ...fields,
  };
  const received = serve({
    'GET /api/users': () => ({ data: [{ ...user }], total: 1, nextCursor: null }),
    [`GET /api/users/${ID}`]: () => ({ data: { ...user } }),
    [`PUT /api/users/${ID}`]: STALE,
    [`DELETE /api/users/${ID}`]: STALE,
    [`POST /api/users/${ID}/reset-link`]: {
      data: { url: 'https://shop.example.in/#token', expiresAt: ME.createdAt },
    },
    [`DELETE /api/blocked-buyers/${ID}`]: () => ((user.blocked = false), { msg: 'Unblocked' }),
  });
  renderPage(PAGES[name].page, { user: ME, route: '/users/:userId', url: `/users/${ID}` });
  return { user, received, writes: () => received.filter(({ call }) => !call.startsWith('GET')) };
}

const roleSwitch = (name: RegExp) => screen.findByRole('switch', { name });
const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));

afterEach(() => sessionStorage.clear());

describe.each(['Manage Users', 'Edit User'] as const)('%s', (name) => {
  test('a save is based on the roles that the edit began from, and shows what changed since', async () => {
    const { user, received, writes } = open(name);
    await userEvent.click(await roleSwitch(/^Is Admin/));
    Object.assign(user, SUPER_ADMIN);
    const calls = received.length;
    act(() => void window.dispatchEvent(new Event('visibilitychange')));
    await waitFor(() => expect(received.length).toBeGreaterThan(calls));
    await press(PAGES[name].update);
    expect(await screen.findByRole('alert')).toHaveTextContent('Is super admin was no, and is now yes');
    expect(writes()[0].body).toEqual({ isAdmin: true, isSuperAdmin: false, basedOn: SHOPPER });
    await waitFor(async () => expect(await roleSwitch(/^Is Super Admin/)).toBeChecked());
  });

  test('turning off only Is Admin on a super admin says that it will stay on', async () => {
    open(name, SUPER_ADMIN);
    await userEvent.click(await roleSwitch(/^Is Admin/));
    expect(screen.getByRole('alert')).toHaveTextContent('Is Admin will stay on');
    await userEvent.click(await roleSwitch(/^Is Super Admin/));
    expect(screen.queryByRole('alert')).toBeNull();
  });
});

test('a block is shown, and a deletion names the user and is based on their row', async () => {
  const { writes } = open('Manage Users', { blocked: true });
  expect(await screen.findByText('Blocked')).toBeVisible();
  await press('Delete Asha Rao');
  const dialog = screen.getByRole('dialog');
  expect(dialog).toHaveTextContent('Asha Rao asha@example.in. Their mobile numbers stay blocked.');
  await userEvent.click(within(dialog).getByRole('button', { name: 'Delete' }));
  expect(await screen.findByText(/^Is super admin was/)).toBeInTheDocument();
  expect(writes()[0].body).toEqual({ basedOn: { ...SHOPPER, blocked: true } });
});

test('Edit User hands out a reset link, and lifts a block', async () => {
  open('Edit User', { blocked: true });
  await press('Make Reset Link');
  expect(await screen.findByLabelText('Reset Link')).toHaveValue('https://shop.example.in/#token');
  await press('Unblock Asha Rao');
  await waitFor(() => expect(screen.queryByRole('heading', { name: 'Blocked' })).toBeNull());
});
