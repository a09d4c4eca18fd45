import { line, placeOrder, setStatus } from '../../testing/shopping';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();
const ids: string[] = [];

beforeAll(async () => {
  for (const mobile of ['9811122233', '9844455566']) {
    const buyer = await t.makePerson();
    await t.call(buyer, 'POST', '/api/addresses/new', { ...ADDRESS, mobile });
    ids.push((await placeOrder(t, buyer, [line(await t.makeProduct())])).data._id);
  }
  await t.call(t.owner, 'PUT', `/api/orders/${ids[0]}/tracking`, { trackingNumber: 'EK 7712-3456 IN' });
  await setStatus(t, { _id: ids[0] }, 'Processing');
});

test.each(['9811122233', '+91 98111 22233', '098111-22233', 'ek77123456in', '7712-3456', '56in'])(
  '%s finds its order',
  async (q) => {
    const { data } = await t.call(t.owner, 'GET', `/api/orders/all?${new URLSearchParams({ q })}`);
    expect(data).toMatchObject([{ _id: ids[0] }]);
  },
);

test('each status is counted, within the search', async () => {
  const counts = async (query: string) =>
    (await t.call(t.owner, 'GET', `/api/orders/status-counts?${query}`)).data.map(
      ({ count }: { count: number }) => count,
    );
  expect(await counts('')).toEqual([1, 1, 0, 0, 0, 0]);
  expect(await counts('q=9811122233')).toEqual([0, 1, 0, 0, 0, 0]);
});

test('an order keeps its campaign, which is in the export too', async () => {
  const [buyer, campaign] = [await t.makePerson(), { source: 'insta', medium: '', name: 'Diwali' }];
  await t.call(buyer, 'POST', '/api/addresses/new', ADDRESS);
  await t.call(buyer, 'POST', '/api/orders/place', { products: [line(await t.makeProduct())], campaign });
  const [latest, earlier] = (await t.call(t.owner, 'GET', '/api/orders/all')).data;
  expect([latest.campaign, earlier.campaign]).toEqual([campaign, undefined]);
  const { body } = await t.app.inject({
    url: '/api/exports/orders',
    headers: { 'x-auth-token': t.owner.token },
  });
  expect(body).toContain('insta,,Diwali');
});
