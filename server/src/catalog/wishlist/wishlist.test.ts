import { stock } from '../../testing/searching';
import { testShop } from '../../testing/test-shop';

const t = testShop();

test('refuses a change that is based on an old state of the heart', async () => {
  const [id] = await stock(t, [{}]);
  const path = `/api/wishlist/${id}`;
  expect((await t.call(t.owner, 'PUT', path, { basedOn: { saved: false } })).data).toEqual([id]);
  expect((await t.call(t.owner, 'DELETE', path, { basedOn: { saved: false } })).status).toBe(409);
  expect((await t.call(t.owner, 'GET', '/api/wishlist/ids')).data).toEqual([id]);
  expect((await t.call(t.owner, 'DELETE', path, { basedOn: { saved: true } })).data).toEqual([]);
});
