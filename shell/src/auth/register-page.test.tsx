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

async function register(username: string, email: string) {
  await userEvent.type(screen.getByLabelText('Username'), username);
  await userEvent.type(screen.getByLabelText('Email'), email);
  await userEvent.type(screen.getByLabelText('Password'), 'Secret!1{Enter}');
}

test("a keyboard's spaces around the name and e-mail are dropped", async () => {
  const received = serve({ 'POST /api/users/register': { msg: 'Registered' } });
  renderPage(<RegisterPage />);
  await register('Asha Rao ', ' asha@example.in ');
  await screen.findByText('Went to /users/login');
  expect(received[0].body).toEqual({ username: 'Asha Rao', email: 'asha@example.in', password: 'Secret!1' });
});

test('a second try after a lost reply carries the same key', async () => {
  const received = serve({
    'POST /api/users/register': () => (received.length === 1 ? 'no reply' : { msg: 'Registered' }),
  });
  renderPage(<RegisterPage />);
  await register('Asha Rao', 'asha@example.in');
  await waitFor(() => expect(notices).toHaveLength(1));
  await userEvent.click(screen.getByRole('button', { name: 'Register' }));
  await screen.findByText('Went to /users/login');
  const [first, second] = received.map(({ headers }) => headers['Idempotency-Key']);
  expect([first, second]).toEqual([expect.any(String), first]);
});

test('an e-mail that has an account leads to the login', async () => {
  serve({ 'POST /api/users/register': { status: 409, msg: 'Taken' } });
  renderPage(<RegisterPage />);
  await register('Asha Rao', 'asha@example.in');
  expect(await screen.findByRole('alert')).toHaveTextContent('asha@example.in already has an account');
  await userEvent.click(screen.getByRole('link', { name: 'Log in to it' }));
  expect(screen.getByText('Went to /users/login')).toBeVisible();
});
