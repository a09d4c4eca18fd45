import { getSession } from '@haat/shared-contracts/browser/session';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ResetPasswordPage from './reset-password-page';

const CHECK = 'POST /api/users/reset-password/check';
const RESET = 'POST /api/users/reset-password';
const LIVE = { data: { email: 'asha@example.in' } };
const EXPIRED_LINK = { status: 400, msg: 'Dead' };

async function choosePassword() {
  await userEvent.type(await screen.findByLabelText('New Password'), 'Secret!1');
  await userEvent.type(screen.getByLabelText('Confirm Password'), 'Secret!1{Enter}');
}

test('a logged-in browser gets the form, and then the login', async () => {
  const received = serve({ [CHECK]: LIVE, [RESET]: { msg: 'Reset' } });
  renderPage(<ResetPasswordPage />, { user: aUser(), url: '/here#token' });
  expect(await screen.findByText(/logs Test Shopper out/)).toHaveTextContent('asha@example.in');
  await choosePassword();
  await screen.findByText('Went to /users/login');
  expect(received.find(({ call }) => call === RESET)?.body).toEqual({ token: 'token', password: 'Secret!1' });
  expect(getSession().status).toBe('visitor');
});

test.each([null, aUser()])('a used link is refused before any password is typed', async (user) => {
  serve({ [CHECK]: EXPIRED_LINK });
  renderPage(<ResetPasswordPage />, { user, url: '/here#token' });
  expect(await screen.findByRole('alert')).toHaveTextContent('expired or was already used');
  expect(screen.queryByLabelText('New Password')).toBeNull();
  expect(screen.getByRole('link', { name: 'Ask for a New Link' })).toBeVisible();
});

test('a reset whose reply was lost points to the login', async () => {
  let used = false;
  serve({ [CHECK]: () => (used ? EXPIRED_LINK : LIVE), [RESET]: () => ((used = true), 'no reply') });
  renderPage(<ResetPasswordPage />, { url: '/here#token' });
  await choosePassword();
  await screen.findByText(/log in with that/);
  expect(screen.getByRole('link', { name: 'Back to Login' })).toBeVisible();
});

test('a link that could not be checked is not called expired', async () => {
  serve({ [CHECK]: { status: 503, msg: 'Down' } });
  renderPage(<ResetPasswordPage />, { url: '/here#token' });
  const retry = await screen.findByRole('button', { name: 'Retry' });
  serve({ [CHECK]: LIVE });
  await userEvent.click(retry);
  expect(await screen.findByLabelText('New Password')).toBeVisible();
});
