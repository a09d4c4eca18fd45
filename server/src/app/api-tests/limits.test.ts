import { LIMITS } from '@haat/shared-contracts/limits';
import { BODY_BYTES } from '../../platform/http/bodies';
import { line } from '../../testing/shopping';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();

async function saveCart(payload: string, type = 'application/json') {
  const reply = await t.app.inject({
    method: 'POST',
    url: '/api/carts',
    payload,
    headers: { 'x-auth-token': t.owner.token, 'content-type': type },
  });
  return { status: reply.statusCode, ...reply.json() };
}

test('a body may fill its limit, and not pass it', async () => {
  expect((await saveCart('{"products":[]}'.padEnd(BODY_BYTES))).status).toBe(200);
  expect(await saveCart('{"products":[]}'.padEnd(BODY_BYTES + 1))).toEqual({
    status: 413,
    msg: 'The request is too large',
    data: null,
  });
});

test('nesting stops at its limit, and brackets in text do not count', async () => {
  const nested = (depth: number) =>
    `{"products":[],"a":"\\\\","b":"\\"${'['.repeat(50)}","c":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  expect((await saveCart(nested(LIMITS.nesting))).status).toBe(200);
  for (const depth of [LIMITS.nesting + 1, 400_000]) {
    expect(await saveCart(nested(depth))).toMatchObject({
      status: 400,
      msg: 'The request body can be nested at most 20 levels deep',
    });
  }
});

test.each([
  ['{', 'application/json'],
  ['[]', 'application/json'],
  ['products=', 'text/plain'],
])('the body %s sent as %s is refused', async (payload, type) => {
  expect(await saveCart(payload, type)).toMatchObject({ status: 400, data: { field: 'body' } });
});

test.each(['/api/carts', '/api/orders/place'])(
  '%s takes the most lines at the highest price and count, exactly, and no more lines',
  async (url) => {
    const most = line(
      await t.makeProduct({ price: LIMITS.priceRupees - 0.01, quantity: LIMITS.stock }),
      LIMITS.lineCount,
    );
    const send = (lines: number) => t.call(t.owner, 'POST', url, { products: Array(lines).fill(most) });
    // A cart holds at most 10,000 of one variant, however many lines name it.
    expect((await send(LIMITS.cartLines)).data.total).toBe(
      url === '/api/carts' ? 99_999_999_900 : 19_999_999_980_000,
    );
    for (const lines of [LIMITS.cartLines + 1, 5_000])
      expect(await send(lines)).toMatchObject({ status: 400, data: { field: 'products' } });
  },
);

test.each([
  ['/api/products', 'title', LIMITS.titleLength],
  ['/api/products', 'brand', LIMITS.brandLength],
  ['/api/products', 'description', LIMITS.descriptionLength],
  ['/api/addresses/new', 'street', LIMITS.addressFieldLength],
  ['/api/categories', 'name', LIMITS.categoryNameLength],
])('%s takes a %s of %d characters, counted as people count them, and no more', async (url, field, most) => {
  const send = (length: number) =>
    t.call(t.owner, 'POST', url, { ...ADDRESS, ...t.productInput(), [field]: '𑀓'.repeat(length) });
  expect((await send(most)).data[field]).toBe('𑀓'.repeat(most));
  expect(await send(most + 1)).toMatchObject({
    status: 400,
    msg: expect.stringContaining(`at most ${most} characters`),
    data: { field },
  });
});

test('an image link and a search have limits too', async () => {
  const link = (length: number) =>
    t.call(t.owner, 'POST', '/api/users/profile', {
      imageUrl: 'http://pictures.example/'.padEnd(length, 'a'),
    });
  const search = (length: number) => t.call(null, 'GET', `/api/products?q=${'a'.repeat(length)}`);
  const replies = [
    link(LIMITS.urlLength),
    link(LIMITS.urlLength + 1),
    search(LIMITS.searchLength),
    search(LIMITS.searchLength + 1),
  ];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 400, 200, 400]);
});
