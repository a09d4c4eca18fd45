import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { ADDRESS, testShop } from '../../../testing/test-shop';
import { makeTable } from './table';

const t = testShop();
const lookUp = (pinCode: string) => t.call(null, 'GET', `/api/pin-codes/${encodeURIComponent(pinCode)}`);

test.each([
  ['411001', 'Pune', 'Maharashtra'],
  ['400001', 'Mumbai', 'Maharashtra'],
  ['११० ००१', 'New Delhi', 'Delhi'],
  ['194101', 'Leh', 'Ladakh'],
  ['402201', 'Raigarh', 'Maharashtra'],
  ['411999', '', 'Maharashtra'],
  ['682999', '', ''],
])('%s is in "%s", "%s"', async (pinCode, city, state) => {
  expect(await lookUp(pinCode)).toMatchObject({ status: 200, data: { city, state } });
});

test.each(['41100', '011001', '411001 411002'])('refuses %s, which is no PIN code', async (pinCode) => {
  expect(await lookUp(pinCode)).toMatchObject({ status: 400, data: { field: 'pinCode' } });
});

test('an address is accepted with a PIN code that the table lacks', async () => {
  const address = { ...ADDRESS, pinCode: '411999', city: 'Pune', state: 'Maharashtra' };
  expect((await t.call(await t.makePerson(), 'POST', '/api/address-book', address)).status).toBe(200);
});

test('every state that is filled in is one that the address rules accept', async () => {
  const addresses = (await makeTable()).flatMap(({ state, pinCodes }) =>
    pinCodes.split(' ').map((pinCode) => ({ ...ADDRESS, state, pinCode })),
  );
  expect(addresses.length).toBeGreaterThan(18_000);
  expect(addresses.flatMap(addressProblems)).toEqual([]);
});
