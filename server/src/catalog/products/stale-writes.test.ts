import { editProduct, line, placeOrder } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const size = (Size: string) => ({ options: { Size }, price: 500, quantity: 10 });
const makeShirt = () => t.makeProduct({ variants: [size('S'), size('M')] });
const read = async ({ _id }) => (await t.call(t.owner, 'GET', `/api/manage/products/${_id}`)).data;
const buySmall = (shirt, count: number) =>
  placeOrder(t, t.owner, [{ product: shirt._id, variant: shirt.variants[0]._id, count }]);
const withStocks = (shirt, ...stocks: number[]) => ({
  ...shirt,
  variants: shirt.variants.map((variant, index) => ({ ...variant, quantity: stocks[index] })),
});
const stocksOf = (product) => product.variants.map(({ quantity }) => quantity);
const STALE = { status: 409, data: { reason: 'stale' } };

describe('a product sent back with its updatedAt', () => {
  test('is refused whole once it has been edited', async () => {
    const shirt = await makeShirt();
    await editProduct(t, shirt, { description: 'Edited by another admin' });
    const before = await everythingStored(t);
    expect(await editProduct(t, shirt, { ...shirt, title: 'Kurta', tax: { rate: 12 } })).toMatchObject(STALE);
    expect(await editProduct(t, shirt, { updatedAt: shirt.updatedAt, title: 'Kurta' })).toMatchObject(STALE);
    expect(await everythingStored(t)).toEqual(before);
  });

  test('names an updatedAt that is no time', async () => {
    const refusal = await editProduct(t, await makeShirt(), { updatedAt: 'yesterday' });
    expect(refusal).toMatchObject({ status: 400, data: { field: 'updatedAt' } });
  });

  test('takes a changed stock, even one that the variant had before a sale', async () => {
    const shirt = await makeShirt();
    await buySmall(shirt, 3);
    const { data } = await editProduct(t, shirt, withStocks(await read(shirt), 10, 25));
    expect(stocksOf(data)).toEqual([10, 25]);
  });

  test('keeps a sale made since it was read, if its stock is left out', async () => {
    const kettle = await t.makeProduct();
    await placeOrder(t, t.owner, [line(kettle, 3)]);
    const { data } = await editProduct(t, kettle, { updatedAt: kettle.updatedAt, title: 'Teapot' });
    expect(data).toMatchObject({ title: 'Teapot', quantity: 7 });
  });

  test("takes a plain product's stock from its one variant", async () => {
    const kettle = await t.makeProduct();
    expect((await editProduct(t, kettle, withStocks(kettle, 4))).data.quantity).toBe(4);
  });
});

test('of two admins who save the same detail at once, one is refused', async () => {
  const kettle = await t.makeProduct();
  const save = (origin: string) =>
    editProduct(t, kettle, { details: { origin }, basedOn: { details: { origin: '' } } });
  const replies = await Promise.all([save('India'), save('Nepal')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await read(kettle)).details).toEqual(replies.find(({ status }) => status === 200).data.details);
});

test('a product that has changed is not deleted, archived or restored', async () => {
  const [kettle, jug] = [await t.makeProduct({ title: 'Kettle' }), await t.makeProduct({ title: 'Jug' })];
  await editProduct(t, kettle, { title: 'Teapot' });
  const before = await everythingStored(t);
  const basedOn = { title: 'Kettle' };
  expect(await t.call(t.owner, 'DELETE', `/api/products/${kettle._id}`, { basedOn })).toMatchObject(STALE);
  for (const action of ['archive', 'restore']) {
    const body = {
      ids: [jug._id, kettle._id],
      basedOn: { [jug._id]: { title: 'Jug' }, [kettle._id]: basedOn },
    };
    expect(await t.call(t.owner, 'POST', `/api/manage/products/${action}`, body)).toMatchObject(STALE);
  }
  expect(await everythingStored(t)).toEqual(before);
});

test('a category or sub-category that has changed is neither edited nor removed', async () => {
  const { _id } = (await t.call(t.owner, 'POST', '/api/categories', { name: 'Toys' })).data;
  const { data } = await t.call(t.owner, 'POST', `/api/categories/${_id}`, {
    name: 'Kites',
    description: 'Paper',
  });
  const before = await everythingStored(t);
  for (const url of [`/api/categories/${_id}`, `/api/sub-categories/${data.subCategories[0]._id}`]) {
    for (const method of ['PUT', 'DELETE'] as const)
      expect(await t.call(t.owner, method, url, { name: 'Games', basedOn: { name: 'Old' } })).toMatchObject(
        STALE,
      );
  }
  expect(await everythingStored(t)).toEqual(before);
});

test('an upload that is sent again makes one product', async () => {
  const input = t.productInput();
  const send = () => t.call(t.owner, 'POST', '/api/products', input, { 'idempotency-key': 'one-upload' });
  expect((await send()).data._id).toBe((await send()).data._id);
});
