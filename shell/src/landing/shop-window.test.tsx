import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import { ShopWindow } from './shop-window';

const variant = (price: number, quantity: number) => ({ price, quantity, mrp: null, taxRate: 5 });
const product = (_id: string, quantity: number) => ({
  _id,
  title: _id,
  imageUrl: '/media/kurta.webp',
  categoryObj: { name: 'Fashion' },
  price: 500,
  quantity,
  variants: [variant(500, 0), variant(1500, quantity)],
});

test('shows only a price that can be bought, and says that tax is added', async () => {
  serve({ 'GET /api/products': { data: [product('Kurta', 2), product('Shirt', 0)] } });
  renderPage(<ShopWindow />);
  const tiles = await screen.findAllByRole('link');
  expect(tiles.map((tile) => tile.textContent)).toEqual(['₹1,500.00 + tax', 'Sold Out']);
});
