import { editProduct, line, placeOrder, UNKNOWN_ID } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();

test.each([
  ['price', 0],
  ['price', 1.005],
  ['price', 1_00_00_000.01],
  ['price', '1 2'],
  ['quantity', -1],
  ['quantity', 1.5],
  ['title', ' '],
  ['title', null],
  ['title', { text: 'x' }],
  ['title', 'a\0b'],
  ['subCategoryId', UNKNOWN_ID],
  ['categoryId', UNKNOWN_ID],
  ['imageUrl', 'javascript:void(0)'],
  ['imageUrl', 'data:image/png;base64,AA'],
  ['imageUrl', '//pictures.example/a.png'],
  ['imageUrl', 'ftp://pictures.example/a.png'],
  ['imageUrl', '/api/users/me'],
  ['imageUrl', '/media/../a.png'],
  ['imageUrl', `/media/${'0'.repeat(32)}.webp`],
])('a %s of %j is refused by name, in a new product and in an edit', async (field, value) => {
  const product = await t.makeProduct();
  const before = await everythingStored(t);
  const refusal = { status: 400, data: { field } };
  expect(
    await t.call(t.owner, 'POST', '/api/products', { ...t.productInput(), [field]: value }),
  ).toMatchObject(refusal);
  expect(await editProduct(t, product, { brand: 'Other', [field]: value })).toMatchObject(refusal);
  expect(await everythingStored(t)).toEqual(before);
});

test.each(['</script><b>x</b>', '=1+1', '+2 Reading Glasses'])(
  'the title %s stays text, in JSON that no browser reads as a page',
  async (title) => {
    const product = await t.makeProduct({ title });
    const reply = await t.app.inject(`/api/products/${product._id}`);
    expect(reply.json().data.title).toBe(title);
    expect(reply.headers).toMatchObject({
      'content-type': 'application/json; charset=utf-8',
      'x-content-type-options': 'nosniff',
    });
    expect((await placeOrder(t, t.owner, [line(product)])).data.products[0].title).toBe(title);
  },
);

test('a product with several variants needs one named, and has no single price or stock to edit', async () => {
  const product = await t.makeProduct();
  const large = {
    id: 'a'.repeat(24),
    product_id: product._id,
    position: 1,
    options: '{"Size":"L"}',
    price_paise: 90000,
    stock: 2,
  };
  await t.db.insertInto('variants').values(large).execute();
  expect(await placeOrder(t, t.owner, [line(product)])).toMatchObject({
    status: 400,
    data: { field: 'products[0].variant' },
  });
  for (const field of ['price', 'quantity'])
    expect(await editProduct(t, product, { [field]: 1 })).toMatchObject({ status: 400, data: { field } });
  expect(
    (await placeOrder(t, t.owner, [{ product: product._id, variant: large.id, count: 2 }])).data,
  ).toMatchObject({ total: 1800, products: [{ options: { Size: 'L' } }] });
});

test.each([
  ['Admin', 400],
  ['View', 400],
  ['!!!', 400],
  ['FASHION', 409],
  ['Toys & Games', 200],
])('a category named %s gets %d', async (name, status) => {
  expect((await t.call(t.owner, 'POST', '/api/categories', { name })).status).toBe(status);
});

test("a wishlist holds each product once, last saved first, drops deleted ones, and is its owner's alone", async () => {
  const [shopper, first, second, third] = [
    await t.makePerson(),
    await t.makeProduct(),
    await t.makeProduct(),
    await t.makeProduct(),
  ];
  for (const { _id } of [first, second, first, third]) await t.call(shopper, 'PUT', `/api/wishlist/${_id}`);
  const page = await t.call(shopper, 'GET', '/api/wishlist?limit=2');
  expect(page).toMatchObject({ data: [third, second], total: 3 });
  expect((await t.call(shopper, 'GET', `/api/wishlist?cursor=${page.nextCursor}`)).data).toEqual([first]);
  expect((await t.call(t.owner, 'DELETE', `/api/wishlist/${first._id}`)).data).toEqual([]);
  await t.call(t.owner, 'DELETE', `/api/products/${second._id}`);
  expect((await t.call(shopper, 'DELETE', `/api/wishlist/${third._id}`)).data).toEqual([first._id]);
  expect((await t.call(shopper, 'PUT', `/api/wishlist/${second._id}`)).status).toBe(404);
});
