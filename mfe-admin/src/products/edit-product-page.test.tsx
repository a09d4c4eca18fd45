import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import EditProductPage from './edit-product-page';

const kettles = { _id: 'b'.repeat(24), name: 'Kettles' };
const household = { _id: 'c'.repeat(24), name: 'Household', subCategories: [kettles] };
const product = {
  _id: 'p1',
  title: 'Kettle',
  description: 'Boils water',
  brand: 'Testware',
  imageUrl: '/media/old.webp',
  price: 799.5,
  quantity: 10,
  categoryObj: household,
  subCategoryObj: kettles,
};

async function open(answers: Parameters<typeof serve>[0] = {}) {
  const received = serve({
    'GET /api/categories/': { data: [household] },
    'GET /api/products/p1': { data: product },
    'PUT /api/products/p1': { msg: 'Updated', data: product },
    ...answers,
  });
  renderPage(<EditProductPage />, { user: aUser(), route: '/edit/:productId', url: '/edit/p1' });
  await screen.findByLabelText('Brand');
  return () => received.filter(({ call }) => call.startsWith('PUT')).map(({ body }) => body);
}

const save = () => userEvent.click(screen.getByRole('button', { name: 'Update Product' }));

async function retype(label: string, text: string) {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.paste(text);
}

test('another spelling of the same value is no change, and a stock of 0 is one', async () => {
  const sent = await open();
  await retype('Price', '799.50');
  await retype('Brand', ' Testware ');
  await retype('Quantity', '0');
  await save();
  await screen.findByText('Went to /products/household');
  expect(sent()).toEqual([{ quantity: 0, expectedQuantity: 10 }]);
});

test("after a conflict, keeping the new stock saves the rest, and undoes no one else's edit", async () => {
  const today = { ...product, quantity: 7, title: 'Renamed by someone else' };
  const sent = await open({
    'PUT /api/products/p1': ({ body }) => ({
      status: 'quantity' in (body as object) ? 409 : 200,
      msg: 'Reply',
      data: today,
    }),
  });
  await retype('Brand', 'Newbrand');
  await retype('Quantity', '12');
  await save();
  await userEvent.click(await screen.findByRole('button', { name: 'Keep the stock at 7' }));
  await save();
  await screen.findByText('Went to /products/household');
  expect(sent()[1]).toEqual({ brand: 'Newbrand' });
});

test('a save waits for a picture that is still uploading', async () => {
  let finish = () => {};
  const sent = await open({
    'POST /api/media': () =>
      new Promise((resolve) => (finish = () => resolve({ data: { url: '/media/new.webp' } }))),
  });
  const chooser = document.querySelector('input[type=file]') as HTMLInputElement;
  await userEvent.upload(chooser, new File(['pixels'], 'new.png', { type: 'image/png' }));
  await save();
  expect(sent()).toEqual([]);

  finish();
  await waitFor(() =>
    expect(screen.getByAltText('Product preview')).toHaveAttribute('src', '/media/new.webp'),
  );
  await save();
  await screen.findByText('Went to /products/household');
  expect(sent()).toEqual([{ imageUrl: '/media/new.webp' }]);
});
