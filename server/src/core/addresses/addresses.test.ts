import { line, placeOrder } from '../../testing/shopping';
import { ADDRESS, testShop } from '../../testing/test-shop';
import { saveAddress } from './addresses';

const t = testShop();

async function shopper() {
  const buyer = await t.makePerson();
  const saved = async () => (await t.call(buyer, 'GET', '/api/addresses/me')).data;
  return { buyer, saved, url: `/api/addresses/${(await saved())._id}` };
}

/** Sends the change to each call that takes an address. */
async function sendEverywhere(change: object) {
  const { buyer, url } = await shopper();
  const order = (await placeOrder(t, buyer, [line(await t.makeProduct())])).data;
  const body = { ...ADDRESS, ...change };
  return [
    await t.call(buyer, 'POST', '/api/addresses/new', body),
    await t.call(buyer, 'PUT', url, body),
    await t.call(t.owner, 'PUT', `/api/orders/${order._id}/address`, body),
  ];
}

test.each([
  [{ mobile: 'abc' }, 'mobile', 'Mobile Number must be 10 digits'],
  [{ mobile: 12345 }, 'mobile', 'Mobile Number must be 10 digits'],
  [{ mobile: ' ' }, 'mobile', 'Mobile Number is required'],
  [{ pinCode: '30200' }, 'pinCode', 'Pin Code must be 6 digits'],
  [{ pinCode: '110001', state: 'Kerala' }, 'pinCode', 'Pin Code 110001 is in Delhi, not Kerala'],
])('every call refuses %j and names the field', async (change, field, message) => {
  for (const reply of await sendEverywhere(change)) {
    expect(reply).toMatchObject({ status: 400, data: { field }, msg: expect.stringContaining(message) });
  }
});

test.each([
  [{ mobile: '+91 98290-12345', pinCode: '६२५ ००१' }, ['9829012345', '625001']],
  [{ mobile: 919829012345, pinCode: 625001, country: ' india ' }, ['9829012345', '625001']],
  [{ mobile: '020 7946 0018', pinCode: 'SW1A 1AA', country: 'UK' }, ['020 7946 0018', 'SW1A 1AA']],
])('every call stores %j as %j', async (change, [mobile, pinCode]) => {
  for (const { data } of await sendEverywhere(change)) {
    expect(data.shippingAddress ?? data).toMatchObject({ mobile, pinCode });
  }
});

test('an address that was saved before these checks is kept as it is', async () => {
  const { buyer, saved } = await shopper();
  await saveAddress(t.db, buyer._id, { ...ADDRESS, mobile: 'abc' });
  expect((await saved()).mobile).toBe('abc');
});

test('an address that changed elsewhere is not edited, replaced or deleted unseen', async () => {
  const { buyer, saved, url } = await shopper();
  await t.call(buyer, 'PUT', url, { ...ADDRESS, flat: '9Z', basedOn: ADDRESS });
  const body = { ...ADDRESS, street: 'Lake Road', basedOn: ADDRESS };
  for (const reply of [
    await t.call(buyer, 'PUT', url, body),
    await t.call(buyer, 'POST', '/api/addresses/new', body),
    await t.call(buyer, 'DELETE', url, { basedOn: ADDRESS }),
  ]) {
    expect(reply).toMatchObject({
      status: 409,
      data: { changes: [{ field: 'flat', was: '4B', now: '9Z' }] },
    });
  }
  expect(await saved()).toMatchObject({ ...ADDRESS, flat: '9Z' });
});
