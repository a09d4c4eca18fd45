import { editProduct, line, placeOrder } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';

const t = testShop();

test('a catalogue reply is confirmed while it holds, and sent again after a new price or a sale', async () => {
  const product = await t.makeProduct();
  const changes = [
    () => editProduct(t, product, { price: 999 }),
    () => placeOrder(t, t.owner, [line({ ...product, price: 999 })]),
  ];
  for (const url of [`/api/products/${product._id}`, `/api/products/categories/${t.categoryId}?limit=10`]) {
    const { headers } = await t.app.inject(url);
    const again = () =>
      t.app.inject({ url, headers: { 'if-none-match': String(headers.etag), 'accept-encoding': 'br' } });
    expect(headers['cache-control']).toBe('no-cache');
    expect(await again()).toMatchObject({ statusCode: 304, body: '' });
    await changes.shift()?.();
    expect((await again()).statusCode).toBe(200);
  }
});

test('a refusal is not tagged or stored', async () => {
  const { statusCode, headers } = await t.app.inject(`/api/products/${'0'.repeat(24)}`);
  expect([statusCode, headers['cache-control'], headers.etag]).toEqual([404, 'no-store', undefined]);
});

test("a person's own data may not be stored at all", async () => {
  for (const url of ['/api/users/me', '/api/wishlist', '/api/manage/products?limit=1']) {
    const { headers } = await t.app.inject({ url, headers: { 'x-auth-token': t.owner.token } });
    expect([headers['cache-control'], headers.etag]).toEqual(['no-store', undefined]);
  }
});
