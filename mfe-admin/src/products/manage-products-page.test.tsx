import { createQueryClient } from '@haat/shared-contracts/host/query-client';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, setShop, setUser } from '@haat/shared-ui/testing/stand-in-shell';
import { QueryClientProvider } from '@tanstack/react-query';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter, Route, Routes } from 'react-router-dom';
import EditProductPage from './edit-product-page';
import ManageProductsPage from './manage-products-page';

const tax = { hsn: '', rate: null, stepAbove: null, stepRate: null };
const kettles = { _id: 'b'.repeat(24), name: 'Kettles', tax };
const household = { _id: 'c'.repeat(24), name: 'Household', subCategories: [kettles] };
const listed = { title: 'Kettle', brand: 'Testware', price: 799, draft: false, archived: false };
const kettle = {
  ...listed,
  _id: 'p1',
  description: 'Boils water',
  imageUrl: '/media/old.webp',
  images: ['/media/old.webp'],
  variants: [{ _id: 'v1', options: {}, sku: null, price: 799, mrp: null, quantity: 10 }],
  options: [],
  details: { maker: '', origin: '', netQuantity: '', sizeChart: '' },
  tax,
  quantity: 10,
  categoryObj: household,
  subCategoryObj: kettles,
};
const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));

function open(answers: Parameters<typeof serve>[0]) {
  const received = serve({
    'GET /api/categories': { data: [household] },
    'GET /api/manage/products': { data: [kettle], total: 1, nextCursor: null },
    'GET /api/manage/products/p1': { data: kettle },
    'GET /api/manage/unplaced-stock': { data: [] },
    ...answers,
  });
  setUser(aUser({ isAdmin: true, isSuperAdmin: true }));
  setShop();
  render(
    <QueryClientProvider client={createQueryClient()}>
      <MemoryRouter initialEntries={['/products/admin?q=kettle&sort=oldest']}>
        <Routes>
          <Route path="/products/admin" element={<ManageProductsPage />} />
          <Route path="/products/edit/:productId" element={<EditProductPage />} />
        </Routes>
      </MemoryRouter>
    </QueryClientProvider>,
  );
  return () => received.filter(({ call }) => !call.startsWith('GET')).map(({ body }) => body);
}

test('saving an edit returns to the list with its search and order', async () => {
  open({ 'PUT /api/products/p1': { msg: 'Updated', data: kettle } });
  await press('Edit Kettle');
  await press('Update Product');
  expect(await screen.findByLabelText('Sort by')).toHaveValue('oldest');
  expect(screen.getByPlaceholderText('Search Products')).toHaveValue('kettle');
});

test('the delete dialog names the product, and the delete is based on its row', async () => {
  const sent = open({ 'DELETE /api/products/p1': { msg: 'Deleted' } });
  await press('Delete Kettle');
  const dialog = await screen.findByRole('dialog', { name: 'Product Delete?' });
  expect(dialog).toHaveTextContent('Are you sure you want to delete the Product Kettle');
  await userEvent.click(within(dialog).getByRole('button', { name: 'Delete' }));
  await waitFor(() => expect(sent()).toEqual([{ basedOn: listed }]));
});

test('a bulk archive is based on the rows that were ticked', async () => {
  const sent = open({ 'POST /api/manage/products/archive': { msg: 'Archived' } });
  await userEvent.click(await screen.findByLabelText('Select Kettle'));
  await press('Archive 1 selected');
  await press('Archive');
  await waitFor(() => expect(sent()).toEqual([{ ids: ['p1'], basedOn: { p1: listed } }]));
});

test('tells of pieces that came back to a removed variant, and asks where they go', async () => {
  const variants = [{ _id: 'small', options: { Size: 'S' }, quantity: 2 }];
  const sent = open({
    'GET /api/manage/unplaced-stock': {
      data: [{ _id: 'old', title: 'Kurta', options: {}, quantity: 5, variants }],
    },
    'POST /api/manage/unplaced-stock/old': { msg: 'Placed' },
  });
  await screen.findByText('5 pieces of Kurta');
  await press('Place Stock');
  await userEvent.type(screen.getByLabelText('Add to S'), '6');
  await press('Update Stock');
  await screen.findByText('These add up to 6, but only 5 came back');
  await userEvent.type(screen.getByLabelText('Add to S'), '{backspace}4');
  await userEvent.type(screen.getByLabelText('Write off'), '1');
  await press('Update Stock');
  await waitFor(() =>
    expect(sent()).toEqual([
      { moves: [{ variant: 'small', count: 4 }], writeOff: 1, basedOn: { quantity: 5 } },
    ]),
  );
});
