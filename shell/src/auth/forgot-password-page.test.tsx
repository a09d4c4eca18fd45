import { DEFAULT_PUBLIC_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ForgotPasswordPage from './forgot-password-page';

test('a shop with no mail server promises no mail, and says whom to ask', () => {
  const store = { ...DEFAULT_PUBLIC_SETTINGS, hasContact: true };
  renderPage(<ForgotPasswordPage />, { shop: { sendsMail: false, store } });
  expect(screen.getByRole('status')).toHaveTextContent('does not send mail');
  expect(screen.queryByText(/We will mail|Send Link/)).toBeNull();
  expect(screen.getByRole('link', { name: 'Contact Us' })).toHaveAttribute('href', '/pages/contact');
});

test('a shop with one takes the request, from a logged-in browser too', async () => {
  const received = serve({
    'POST /api/users/forgot-password': { msg: 'On its way', data: { sendsMail: true } },
  });
  renderPage(<ForgotPasswordPage />, { user: aUser(), shop: { sendsMail: true } });
  await userEvent.type(screen.getByLabelText('Email'), ' {Enter}');
  await screen.findByText(/On its way/);
  expect(received[0].body).toEqual({ email: 'shopper@example.in' });
});
