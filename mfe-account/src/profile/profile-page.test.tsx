import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, notices, renderPage, setUser } from '@haat/shared-ui/testing/stand-in-shell';
import { act, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ProfilePage from './profile-page';

/** Chooses a picture, and leaves the page while it uploads. */
async function uploadAndLeave() {
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  const received = serve({
    'GET /api/addresses/me': { data: null },
    'POST /api/media': () => held.then(() => ({ data: { url: '/media/me.webp' } })),
    'POST /api/users/profile': { msg: 'Saved' },
  });
  const { container, unmount } = renderPage(<ProfilePage />, { user: aUser() });
  const chooser = container.querySelector('input[type=file]') as HTMLInputElement;
  await userEvent.upload(chooser, new File(['picture'], 'me.png', { type: 'image/png' }));
  await waitFor(() => expect(received.map(({ call }) => call)).toContain('POST /api/media'));
  expect(received.find(({ call }) => call === 'POST /api/media')?.params).toEqual({ use: 'avatar' });
  unmount();
  return {
    // The stand-in answers through promises alone, so all that follows is done by the next task.
    finish: () => act(() => new Promise<void>((resolve) => (answer(), setTimeout(resolve)))),
    saves: () => received.filter(({ call }) => call === 'POST /api/users/profile').map(({ body }) => body),
  };
}

test('a picture is saved even if the person moves on while it uploads', async () => {
  const { finish, saves } = await uploadAndLeave();
  await finish();
  expect(saves()).toEqual([{ imageUrl: '/media/me.webp', basedOn: { imageUrl: '' } }]);
  expect(notices).toEqual([{ kind: 'success', text: 'Saved' }]);
});

test('it is not given to the next person who logs in', async () => {
  const { finish, saves } = await uploadAndLeave();
  setUser(aUser({ _id: 'd'.repeat(24) }));
  await finish();
  expect(saves()).toEqual([]);
});
