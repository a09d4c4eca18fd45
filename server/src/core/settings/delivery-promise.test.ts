import { testShop } from '../../testing/test-shop';
import { readPublicSettings } from './public-settings';

const t = testShop();
const zone = (fields: object) => ({ zones: [{ name: 'Far', pinCodes: '79', ...fields }] });

async function factsAfter(delivery: object) {
  expect(await t.call(t.owner, 'PUT', '/api/settings/delivery', delivery)).toMatchObject({ status: 200 });
  return readPublicSettings(t.db);
}

test.each([
  [{}, undefined],
  [{ days: 3, freeFrom: 999, ...zone({ days: 9 }) }, undefined],
  [{ fee: 49 }, '₹49.00 delivery: On every order'],
  [{ fee: 49, freeFrom: 999, ...zone({ days: 9 }) }, 'Free delivery from ₹999.00: ₹49.00 on smaller orders'],
  [
    { fee: 49, freeFrom: 999, ...zone({ freeFrom: 1_999 }) },
    'Free delivery from ₹1,999.00: Below that, it depends on your PIN code',
  ],
  [zone({ fee: 99 }), 'Home delivery: The charge depends on your PIN code'],
  [{ codFee: 30 }, 'Home delivery: Cash on delivery adds ₹30.00'],
  [{ fee: 49, codFee: 30 }, '₹49.00 delivery: On every order. Cash on delivery adds ₹30.00'],
])('with %j, pages say %s', async (delivery, words) => {
  const { deliveryPromise: promise } = await factsAfter(delivery);
  expect(promise && `${promise.title}: ${promise.text}`).toBe(words);
});
