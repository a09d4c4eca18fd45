import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ProductGrid } from '../cards/product-grid';
import { KURTA, listOf, SAREE } from '../testing/sample-catalog';
import WishlistPage from './wishlist-page';

const cards = () => screen.getAllByRole('listitem').map((card) => card.textContent);

test('a removed product is named in its place, and Undo puts it back there', async () => {
  let saved = [KURTA, SAREE];
  const received = serve({
    'GET /api/wishlist': () => listOf(...saved),
    'GET /api/wishlist/ids': () => ({ data: saved.map(({ _id }) => _id) }),
    [`DELETE /api/wishlist/${SAREE._id}`]: () => ((saved = [KURTA]), { msg: 'Removed from your wishlist' }),
    [`PUT /api/wishlist/${SAREE._id}`]: () => ((saved = [SAREE, KURTA]), { msg: 'Saved to your wishlist' }),
  });
  const expectFetches = (count: number) =>
    waitFor(() => expect(received.filter(({ call }) => call === 'GET /api/wishlist')).toHaveLength(count));
  renderPage(<WishlistPage />, { user: aUser() });
  fireEvent.click((await screen.findAllByRole('button', { name: 'Remove From Wishlist' }))[1] as Element);
  await expectFetches(2);
  expect(notices).toMatchObject([{ text: 'Removed from your wishlist', detail: 'Silk Saree' }]);
  expect(cards()).toEqual([expect.stringContaining('Cotton Kurta'), 'Removed Silk SareeUndo']);

  fireEvent.click(screen.getByRole('button', { name: 'Undo removing Silk Saree' }));
  await expectFetches(3);
  await screen.findByRole('heading', { name: 'Silk Saree' });
  expect(cards()).toEqual([expect.stringContaining('Cotton Kurta'), expect.stringContaining('Silk Saree')]);
});

test('a double tap on a heart is one press', async () => {
  const onWish = jest.fn();
  renderPage(<ProductGrid products={[SAREE]} savedIds={undefined} onWish={onWish} />);
  await userEvent.dblClick(screen.getByRole('button', { name: 'Add To Wishlist' }));
  expect(onWish).toHaveBeenCalledTimes(1);
});
