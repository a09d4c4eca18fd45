import { testShop } from '../testing/test-shop';

const t = testShop();

test('a shop that can serve answers its health check', async () => {
  expect(await t.call(null, 'GET', '/healthz')).toMatchObject({ status: 200 });
});
