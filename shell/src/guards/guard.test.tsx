import { sessionStore } from '@haat/shared-contracts/host/session-store';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Guard } from './guard';

function openUnreachable(isEntryPage: boolean) {
  renderPage(
    <Guard access="public" isEntryPage={isEntryPage}>
      The page
    </Guard>,
    { user: aUser() },
  );
  act(() => sessionStore.next({ status: 'unreachable', user: null }));
}

test('a page at the door offers Retry, and a way into the shop, while the account cannot be loaded', async () => {
  serve({ 'GET /api/users/me': { data: aUser() } });
  openUnreachable(true);
  expect(screen.queryByText('The page')).toBeNull();
  expect(screen.getByRole('link', { name: 'Browse as guest' })).toHaveAttribute('href', '/products/fashion');
  await userEvent.click(screen.getByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('The page')).toBeVisible();
});

test('other public pages stay open meanwhile', () => {
  openUnreachable(false);
  expect(screen.getByText('The page')).toBeVisible();
});

test.each([
  ['packer', ['packer'], true],
  ['accountant', ['packer'], false],
  [undefined, ['packer'], false],
  ['packer', undefined, false],
] as const)(
  "for the staff role %s, a super admin's page that lists %j opens: %s",
  (staffRole, staff, opens) => {
    renderPage(
      <Guard access="super-admin" staff={staff} isEntryPage={false}>
        The page
      </Guard>,
      { user: aUser({ staffRole }) },
    );
    expect(screen.getByText(opens ? 'The page' : 'Only Super Admin Can Access')).toBeVisible();
  },
);
