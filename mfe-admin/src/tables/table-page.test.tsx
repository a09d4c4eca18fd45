import { Link } from '@haat/shared-contracts/browser/router';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ManageOrdersPage from '../orders/manage-orders-page';
import ManageUsersPage from '../users/manage-users-page';

const user = aUser({ isAdmin: true, isSuperAdmin: true });

test('a link to the unsearched table empties the search box', async () => {
  const received = serve({ 'GET /api/orders/all': { data: [], total: 0, nextCursor: null } });
  renderPage(
    <>
      <Link to="/here">Menu entry</Link>
      <ManageOrdersPage />
    </>,
    { user },
  );
  await userEvent.type(screen.getByRole('searchbox'), ' H&M ');
  await screen.findByText('No matching results with H&M');
  expect(received.at(-1)?.params).toEqual({ limit: 25, q: 'H&M' });

  await userEvent.click(screen.getByRole('link', { name: 'Menu entry' }));
  await screen.findByText('There are no orders yet.');
  expect(screen.getByRole('searchbox')).toHaveValue('');
});

test('a user list that fails offers a retry, with no toast', async () => {
  serve({ 'GET /api/users': { status: 500, msg: 'The database is busy' } });
  renderPage(<ManageUsersPage />, { user });
  await screen.findByText('The database is busy');
  expect(notices).toEqual([]);

  serve({ 'GET /api/users': { data: [user], total: 1, nextCursor: null } });
  await userEvent.click(screen.getByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('Total Users : 1')).toBeVisible();
});
