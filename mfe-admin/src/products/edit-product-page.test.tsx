import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import EditProductPage from './edit-product-page';

const tax = { hsn: '', rate: null, stepAbove: null, stepRate: null };
const kettles = { _id: 'b'.repeat(24), name: 'Kettles', tax };
const variant = { _id: 'v1', options: {}, sku: null, price: 799.5, mrp: null, quantity: 10 };
const household = { _id: 'c'.repeat(24), name: 'Household', subCategories: [kettles] };
const product = {
  _id: 'p1',
  title: 'Kettle',
  description: 'Boils water',
  brand: 'Testware',
  imageUrl: '/media/old.webp',
  images: ['/media/old.webp'],
  variants: [variant],
  options: [],
  details: { maker: '', origin: '', netQuantity: '', sizeChart: '' },
  tax,
  draft: false,
  price: 799.5,
  quantity: 10,
  categoryObj: household,
  subCategoryObj: kettles,
};

async function open(answers: Parameters<typeof serve>[0] = {}) {
  const received = serve({
    'GET /api/categories/': { data: [household] },
    'GET /api/manage/products/p1': { data: product },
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
  const today = {
    ...product,
    quantity: 7,
    variants: [{ ...variant, quantity: 7 }],
    title: 'Renamed by someone else',
  };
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

const sizes = ['S', 'M'].map((Size) => ({ ...variant, _id: Size, options: { Size } }));
const shirt = { ...product, quantity: 20, variants: sizes, options: [{ name: 'Size', values: ['S', 'M'] }] };
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

test('a new title sends no variant, and a removed picture sends the rest', async () => {
  const images = ['/media/old.webp', '/media/back.webp'];
  const sent = await open({ 'GET /api/manage/products/p1': { data: { ...shirt, images } } });
  await retype('Product Title', 'Kurta');
  await press('Move picture 2 up');
  await press('Remove picture 2');
  await save();
  await screen.findByText('Went to /products/household');
  expect(sent()).toEqual([{ title: 'Kurta', images: ['/media/back.webp'] }]);
});

test('after a conflict over one size, the untouched stock of another is still not sent', async () => {
  const today = { ...shirt, variants: sizes.map((size) => ({ ...size, quantity: 7 })) };
  const sent = await open({
    'GET /api/manage/products/p1': { data: shirt },
    'PUT /api/products/p1': { status: 409, msg: 'Overtaken', data: today },
  });
  await userEvent.type(within(screen.getByRole('group', { name: 'M' })).getByLabelText('Stock'), '0');
  await save();
  await screen.findByText('The stock of M went from 10 to 7 while you were editing.');
  await save();
  await waitFor(() => expect(sent()).toHaveLength(2));
  expect(sent()[1]).toEqual({
    expectedVariants: ['S', 'M'],
    variants: [
      { _id: 'S', options: { Size: 'S' } },
      { _id: 'M', options: { Size: 'M' }, quantity: 100, expectedQuantity: 7 },
    ],
  });
});

test('a product that loses its options keeps its lowest price and its whole stock', async () => {
  const sent = await open({ 'GET /api/manage/products/p1': { data: shirt } });
  await press('Remove Option 1');
  await save();
  await screen.findByText('Went to /products/household');
  expect(sent()).toEqual([
    {
      expectedVariants: ['S', 'M'],
      expectedQuantity: 20,
      variants: [{ options: {}, sku: '', price: 799.5, mrp: null, quantity: 20 }],
    },
  ]);
});

test('M10: a product that gains options keeps its SKU, and a sale meanwhile is put to the editor', async () => {
  const sent = await open({
    'GET /api/manage/products/p1': { data: { ...product, variants: [{ ...variant, sku: 'KT' }] } },
    'PUT /api/products/p1': {
      status: 409,
      msg: 'Overtaken',
      data: { ...product, quantity: 7, variants: [{ ...variant, quantity: 7 }] },
    },
  });
  await press('Add Option');
  await retype('Option 1 Name', 'Size');
  await userEvent.type(screen.getByLabelText('Option 1 Values'), 'S{enter}');
  await save();
  await screen.findByText('The stock went from 10 to 7 while you were editing.');
  await retype('Stock', '7');
  await save();
  await waitFor(() => expect(sent()).toHaveLength(2));
  expect(sent()).toMatchObject([
    { expectedQuantity: 10, variants: [{ sku: 'KT', quantity: 10 }] },
    { expectedQuantity: 7, variants: [{ sku: 'KT', quantity: 7 }] },
  ]);
});

test('an MRP below the price with tax is explained at its field', async () => {
  const sent = await open();
  await retype('MRP (optional)', '800');
  await save();
  await screen.findByText('The price with tax, ₹839.48, is above the MRP of ₹800.00');
  expect(screen.getByLabelText('MRP (optional)')).toHaveFocus();
  expect(sent()).toEqual([]);
});
