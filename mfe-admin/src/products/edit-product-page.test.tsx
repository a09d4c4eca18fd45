import { PLACEHOLDER_PICTURE } from '@haat/shared-contracts/catalog/manage-products';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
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
    'GET /api/categories': { data: [household] },
    'GET /api/manage/products/p1': { data: product },
    'GET /api/manage/unplaced-stock': { data: [] },
    'PUT /api/products/p1': { msg: 'Updated', data: product },
    ...answers,
  });
  renderPage(<EditProductPage />, { user: aUser(), route: '/edit/:productId', url: '/edit/p1' });
  await screen.findByLabelText('Brand');
  const bodies = () => received.filter(({ call }) => call.startsWith('PUT')).map(({ body }) => body);
  return Object.assign(() => bodies().map((body) => ({ ...body, basedOn: undefined })), {
    basedOn: () => bodies().map(({ basedOn }) => basedOn),
  });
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
      variants: [{ options: {}, sku: '', price: 799.5, mrp: null, quantity: 20, weight: null }],
    },
  ]);
});

test('a product that gains options keeps its SKU, and a sale meanwhile is put to the editor', async () => {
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

const row = (name: string) => within(screen.getByRole('group', { name }));
const showing = (data: object) => ({ 'GET /api/manage/products/p1': { data } });
const saved = () => screen.findByText('Went to /products/household');
const untouched = (Size: string) => ({ _id: Size, options: { Size } });

async function confirmRemoval(warning: string) {
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByText(`When you save, this writes off ${warning}.`)).toBeInTheDocument();
  await userEvent.click(dialog.getByRole('button', { name: 'Remove' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}

test('a save sends only the detail that was edited, with what it overwrites', async () => {
  const sent = await open();
  await retype('Country of Origin', 'India');
  await save();
  await saved();
  expect(sent()).toEqual([{ details: { origin: 'India' } }]);
  expect(sent.basedOn()).toEqual([{ details: { origin: '' } }]);
});

test("after a stale refusal, the next save keeps another admin's size and the sales since", async () => {
  let today = shirt;
  const large = { ...variant, ...untouched('L') };
  const sent = await open({
    'GET /api/manage/products/p1': () => ({ data: today }),
    'PUT /api/products/p1': () => {
      if (today !== shirt) return { msg: 'Updated', data: today };
      const options = [{ name: 'Size', values: ['S', 'M', 'L'] }];
      today = { ...shirt, options, variants: [{ ...sizes[0], quantity: 6 }, sizes[1], large] };
      return { status: 409, msg: 'Stale', data: { reason: 'stale', changes: [{ field: 'variants' }] } };
    },
  });
  await userEvent.clear(row('M').getByLabelText('Price'));
  await userEvent.paste('₹2,600');
  await save();
  await screen.findByRole('group', { name: 'L' });
  expect(row('S').getByLabelText('Stock')).toHaveValue('6');
  await save();
  await saved();
  expect(sent()[1].variants).toEqual([untouched('S'), { ...untouched('M'), price: 2600 }, untouched('L')]);
});

test('a size that is removed and typed again is the same size, so its stock is not sent', async () => {
  const variants = [{ ...sizes[0], sku: 'SH-S', price: 450 }, sizes[1]];
  const sent = await open(showing({ ...shirt, variants }));
  await press('Remove S');
  await confirmRemoval('10 pieces of stock: 10 of S');
  await userEvent.type(screen.getByLabelText('Option 1 Values'), 'S{enter}');
  expect(row('S').getByLabelText('SKU')).toHaveValue('SH-S');
  await save();
  await saved();
  expect(sent()[0].variants).toEqual([untouched('M'), untouched('S')]);
});

test('removing an option asks about the stock that it writes off, and can be undone', async () => {
  const colours = ['Red', 'Blue'];
  const variants = ['S', 'M'].flatMap((Size) =>
    colours.map((Colour) => ({ ...variant, _id: Size + Colour, options: { Size, Colour }, quantity: 30 })),
  );
  await open(
    showing({ ...shirt, variants, options: [...shirt.options, { name: 'Colour', values: colours }] }),
  );
  await press('Remove Option 2');
  await confirmRemoval('60 pieces of stock: 30 of S / Blue, 30 of M / Blue');
  expect(screen.queryByRole('group', { name: 'S / Blue' })).toBeNull();
  await press('Undo removing Colour');
  expect(row('S / Blue').getByLabelText('Stock')).toHaveValue('30');
});

test('a size is renamed and reordered under its own id, but not to the name of another', async () => {
  const sent = await open(showing(shirt));
  await retype('Rename S', 'm');
  await screen.findAllByText('Another value has this name');
  await retype('Rename S', 'Small');
  await press('Move Small later');
  await save();
  await saved();
  expect(sent()[0].variants).toEqual([untouched('M'), { _id: 'S', options: { Size: 'Small' } }]);
});

test.each([
  ['a press', save],
  ['a tap that leaves the focus in the row', () => fireEvent.click(screen.getByText('Update Product'))],
])('figures typed in the Fill All row are saved by %s', async (_how, submit) => {
  const sent = await open(showing(shirt));
  await retype('Price for all', '₹5,000');
  await submit();
  await saved();
  expect(sent()[0].variants).toMatchObject([{ price: 5000 }, { price: 5000 }]);
});

test('a value that could not be added stops the save', async () => {
  const sent = await open(showing(shirt));
  await retype('Option 1 Values', 'x'.repeat(200));
  await save();
  await screen.findByText(/^Press Enter to add these/);
  expect(sent()).toEqual([]);
});

test('a first real photo replaces the placeholder, and the form comes back without undoing a sale', async () => {
  const imported = { ...shirt, images: [PLACEHOLDER_PICTURE] };
  await open({ ...showing(imported), 'POST /api/media': { data: { url: '/media/new.webp' } } });
  const dataTransfer = { types: ['Files'], files: [new File(['pixels'], 'new.png', { type: 'image/png' })] };
  fireEvent.drop(screen.getByRole('group', { name: 'Product pictures' }), { dataTransfer });
  await waitFor(() =>
    expect(screen.getByAltText('Product preview')).toHaveAttribute('src', '/media/new.webp'),
  );
  await userEvent.type(screen.getByLabelText('Option 1 Values'), 'L{enter}');
  cleanup();

  const sent = await open(showing({ ...imported, variants: [{ ...sizes[0], quantity: 6 }, sizes[1]] }));
  await save();
  await saved();
  expect(sent()[0].imageUrl).toBe('/media/new.webp');
  expect(sent()[0].variants).toEqual([
    untouched('S'),
    untouched('M'),
    expect.objectContaining({ options: { Size: 'L' } }),
  ]);
});
