import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { useWishlist } from './use-wishlist';

function Heart() {
  const { savedIds, setSaved } = useWishlist();
  const saved = savedIds?.has('p1');
  return <button onClick={() => setSaved({ _id: 'p1', title: 'Kettle' }, !saved)}>{String(saved)}</button>;
}

const press = async (name: string) => fireEvent.click(await screen.findByRole('button', { name }));

test('sends quick presses one at a time, in order, while the heart follows each', async () => {
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  const received = serve({
    'GET /api/wishlist/ids': { data: [] },
    'PUT /api/wishlist/p1': () => held.then(() => ({ msg: 'Saved' })),
    'DELETE /api/wishlist/p1': { msg: 'Removed' },
  });
  const methods = () => received.map(({ call }) => call.split(' ')[0]);
  renderPage(<Heart />, { user: aUser() });
  await press('false');
  await press('true');
  await screen.findByRole('button', { name: 'false' });
  expect(methods()).toEqual(['GET', 'PUT']);

  await act(async () => answer());
  await waitFor(() => expect(methods()).toEqual(['GET', 'PUT', 'DELETE', 'GET']));
});

test("forgets a visitor's heart when they come back without logging in", async () => {
  const received = serve({ 'GET /api/wishlist/ids': { data: [] } });
  renderPage(<Heart />);
  await press('undefined');
  await screen.findByText('Went to /users/login');
  cleanup();
  renderPage(<Heart />);
  cleanup();

  renderPage(<Heart />, { user: aUser() });
  await screen.findByRole('button', { name: 'false' });
  expect(received.map(({ call }) => call)).toEqual(['GET /api/wishlist/ids']);
});
