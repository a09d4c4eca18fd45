import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import RegisterPage from './register-page';

test.each([
  ['waits', false, '/users/login'],
  ['has moved on', true, '/products/fashion'],
])(
  'someone who %s is told of a slow registration, and ends in the right place',
  async (_name, leaves, path) => {
    let answer = () => {};
    const held = new Promise<void>((resolve) => (answer = resolve));
    const received = serve({ 'POST /api/users/register': () => held.then(() => ({ msg: 'Registered' })) });
    renderPage(<RegisterPage />);
    await userEvent.type(screen.getByLabelText('Username'), 'Test Shopper');
    await userEvent.type(screen.getByLabelText('Email'), 'shopper@example.in');
    await userEvent.type(screen.getByLabelText('Password'), 'Secret!1{Enter}');
    await waitFor(() => expect(received).toHaveLength(1));
    if (leaves) await userEvent.click(screen.getByRole('link', { name: 'Browse as guest' }));

    await act(async () => answer());
    await waitFor(() => expect(notices).toEqual([{ kind: 'success', text: 'Registered' }]));
    expect(await screen.findByText(/^Went to/)).toHaveTextContent(path);
  },
);
