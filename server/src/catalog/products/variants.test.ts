import { checkShop } from '../../ops/check/check-shop';
import { editProduct, line, placeOrder, setStatus } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const size = (Size: string, fields = {}) => ({ options: { Size }, price: 500, quantity: 10, ...fields });
const makeShirt = () => t.makeProduct({ title: 'Shirt', variants: [size('S'), size('M', { price: 600 })] });
const create = (fields: object) =>
  t.call(t.owner, 'POST', '/api/products', { ...t.productInput(), ...fields });
const read = async ({ _id }: { _id: string }) =>
  (await t.call(t.owner, 'GET', `/api/manage/products/${_id}`)).data;
const buy = (product: { _id: string; variants: { _id: string }[] }, index: number, count: number) =>
  placeOrder(t, t.owner, [{ product: product._id, variant: product.variants[index]?._id, count }]);
const picture = (name: string) => `https://pictures.example/${name}.png`;

afterEach(async () => expect(await checkShop(t.runtime)).toEqual([]));

test('variants and images stand in for a price, a quantity and an image URL', async () => {
  const { data } = await create({
    price: undefined,
    quantity: undefined,
    imageUrl: undefined,
    images: [picture('a'), picture('b')],
    details: { origin: 'India' },
    variants: [
      { options: { Colour: 'Red', Size: ' S ' }, price: 700, quantity: 1 },
      { options: { Size: 32, Colour: 'Red' }, price: 650, mrp: 999, quantity: 2, sku: 'RED-32' },
    ],
  });
  expect(data).toMatchObject({
    price: 650,
    quantity: 3,
    imageUrl: picture('a'),
    details: { origin: 'India', maker: '' },
  });
  expect(JSON.stringify(data.variants.map((each: { options: object }) => each.options))).toBe(
    '[{"Colour":"Red","Size":"S"},{"Colour":"Red","Size":"32"}]',
  );
});

test.each([
  [[], 'at least one variant'],
  [[null], 'must be an object'],
  [[size('S'), size('s')], 'given twice'],
  [[size('S', { sku: 'A' }), size('M', { sku: 'A' })], 'SKU A is given twice'],
  [[size('S'), size('M', { options: { Fit: 'M' } })], 'same options'],
  [[size('S', { options: { a: '1', b: '1', c: '1', d: '1' } })], 'at most 3 options'],
  [[size('S', { options: { 2: 'x' } })], 'needs a letter'],
  [[size('S', { options: { ' __proto__': 'x' } })], 'cannot be named'],
  [[size('S', { options: { Size: 'S', size: 'M' } })], 'same name'],
  [[size('S', { options: { Size: {} } })], 'must be text'],
  [[size('S', { options: null })], 'ptions'],
  [[size(' ')], 'Option Value is required'],
  [[size('XL', { price: undefined })], 'Price is required'],
  [[size('S', { mrp: 524.99 })], 'S: The price with tax, ₹525.00, is above the MRP of ₹524.99'],
])('the variants %j are refused, and nothing is written', async (variants, cause) => {
  const shirt = await makeShirt();
  const before = await everythingStored(t);
  const refusal = { status: 400, msg: expect.stringContaining(cause) };
  expect(await create({ variants })).toMatchObject(refusal);
  expect(await editProduct(t, shirt, { title: 'Other', variants })).toMatchObject(refusal);
  expect(await everythingStored(t)).toEqual(before);
});

test('an SKU belongs to one product, archived or not, and two variants can swap theirs', async () => {
  const attempts = await Promise.all([1, 2, 3].map(() => create({ title: 'Owner', sku: 'TAKEN' })));
  expect(attempts.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  await t.call(t.owner, 'DELETE', `/api/products/${attempts.find(({ status }) => status === 200).data._id}`);
  expect((await create({ sku: 'TAKEN' })).msg).toBe(
    'The SKU TAKEN already belongs to Owner, which is archived',
  );

  const shirt = await t.makeProduct({ variants: [size('S', { sku: 'X' }), size('M', { sku: 'Y' })] });
  const swapped = await editProduct(t, shirt, {
    variants: [size('S', { sku: 'Y' }), size('M', { sku: 'X' })],
  });
  expect(swapped.data.variants).toMatchObject([{ _id: shirt.variants[0]?._id, sku: 'Y' }, { sku: 'X' }]);
});

test('an untouched stock never undoes a sale, and an overtaken one is refused', async () => {
  const shirt = await makeShirt();
  await buy(shirt, 0, 3);
  const edit = (small: number) =>
    editProduct(t, shirt, {
      variants: [
        size('S', { quantity: small, expectedQuantity: 10 }),
        size('M', { quantity: 4, expectedQuantity: 10 }),
      ],
    });
  expect(await edit(12)).toMatchObject({
    status: 409,
    msg: 'The stock of S changed from 10 to 7 while you were editing',
    data: { quantity: 17 },
  });
  expect((await edit(10)).data.variants).toMatchObject([{ quantity: 7 }, { quantity: 4 }]);
});

test('a removed variant cannot be bought, its order can be cancelled, and it can come back', async () => {
  const shirt = await makeShirt();
  const order = (await buy(shirt, 0, 3)).data;
  expect((await editProduct(t, shirt, { variants: [{ options: { Size: 'M' } }] })).data).toMatchObject({
    price: 600,
    quantity: 10,
  });
  expect((await buy(shirt, 0, 1)).status).toBeGreaterThanOrEqual(400);
  expect((await setStatus(t, order, 'Cancelled')).status).toBe(200);
  expect((await read(shirt)).quantity).toBe(10);

  const back = await editProduct(t, shirt, { variants: [size('S', { quantity: 5 })] });
  expect(back.data.variants).toMatchObject([{ _id: shirt.variants[0]?._id, quantity: 5 }]);
  const history = `/api/manage/products/${shirt._id}/stock`;
  const first = await t.call(t.owner, 'GET', `${history}?limit=3`);
  const entries = [
    ...first.data,
    ...(await t.call(t.owner, 'GET', `${history}?cursor=${first.nextCursor}`)).data,
  ];
  expect(entries.filter(({ variant }) => variant === shirt.variants[0]?._id)).toMatchObject([
    { reason: 'edit', change: 2, stockAfter: 5 },
    { reason: 'order-undone', change: 3, stockAfter: 3, orderId: order._id },
    { reason: 'edit', change: -7, stockAfter: 0 },
    { reason: 'order', change: -3, stockAfter: 7 },
    { reason: 'opening', change: 10, stockAfter: 10, actor: { username: t.owner.username } },
  ]);
});

test('a list made before a variant was added does not retire it', async () => {
  const shirt = await makeShirt();
  const expectedVariants = shirt.variants.map(({ _id }) => _id);
  const add = (name: string) =>
    editProduct(t, shirt, { expectedVariants, variants: [size('S'), size('M'), size(name)] });
  expect([(await add('L')).status, (await add('XL')).status]).toEqual([200, 409]);
});

test('gaining options does not undo a sale', async () => {
  const kettle = await t.makeProduct();
  await buy(kettle, 0, 3);
  const edit = (quantity: number) =>
    editProduct(t, kettle, { expectedQuantity: quantity, variants: [size('1 L', { quantity })] });
  expect(await edit(10)).toMatchObject({ status: 409, data: { quantity: 7, options: [] } });
  expect((await edit(7)).data.variants).toMatchObject([{ options: { Size: '1 L' }, quantity: 7 }]);
});

test('a plain product gains options and loses them', async () => {
  const kettle = await t.makeProduct();
  expect((await editProduct(t, kettle, { variants: [size('1 L'), size('2 L')] })).data.quantity).toBe(20);
  const { data } = await editProduct(t, kettle, { variants: [{ options: {}, price: 450, quantity: 2 }] });
  expect(data).toMatchObject({ options: [], price: 450, quantity: 2 });
  expect((await placeOrder(t, t.owner, [line(data)])).status).toBe(200);
});

describe('a product sent back whole, as it was read', () => {
  test('takes its top-level changes, once', async () => {
    const kettle = await t.makeProduct({ images: [picture('a'), picture('b')] });
    const change = { price: 900, quantity: 4, imageUrl: picture('c') };
    expect((await editProduct(t, kettle, { ...kettle, ...change })).data).toMatchObject({
      ...change,
      images: [picture('c'), picture('b')],
    });
    expect((await editProduct(t, kettle, kettle)).status).toBe(409);
  });

  test('is refused after a sale, which it would undo', async () => {
    const shirt = await makeShirt();
    await buy(shirt, 0, 3);
    expect(await editProduct(t, shirt, { ...shirt, title: 'Kurta' })).toMatchObject({
      status: 409,
      data: { reason: 'stale' },
    });
  });

  test('takes a changed variant, and refuses a top-level price for several', async () => {
    const shirt = await makeShirt();
    expect(await editProduct(t, shirt, { ...shirt, price: 1 })).toMatchObject({
      status: 400,
      data: { field: 'price' },
    });
    const variants = shirt.variants.map((variant) => ({ ...variant, price: 300 }));
    expect((await editProduct(t, shirt, { ...shirt, variants })).data.price).toBe(300);
  });
});

test('a draft is hidden and cannot be bought until it is published', async () => {
  const draft = await t.makeProduct({ draft: true });
  const shown = async () => (await t.call(null, 'GET', `/api/products/${draft._id}`)).status;
  expect(await shown()).toBe(404);
  expect((await placeOrder(t, t.owner, [line(draft)])).status).toBeGreaterThanOrEqual(400);
  await editProduct(t, draft, { draft: false });
  expect(await shown()).toBe(200);
});

test("a product's own rate counts against its MRP, which can be cleared", async () => {
  const kettle = await t.makeProduct({ price: 100, mrp: 105 });
  expect((await editProduct(t, kettle, { tax: { rate: 18 } })).msg).toBe(
    'The price with tax, ₹118.00, is above the MRP of ₹105.00',
  );
  expect((await editProduct(t, kettle, { tax: { rate: 18 }, mrp: null })).data.variants).toMatchObject([
    { taxRate: 18, mrp: null },
  ]);
});
