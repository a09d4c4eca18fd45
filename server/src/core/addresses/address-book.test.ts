import type { Address } from '@haat/shared-contracts/addresses/address';
import { LIMITS } from '@haat/shared-contracts/limits';
import { line } from '../../testing/shopping';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();

/** A shopper whose default address is flat 4B. */
async function shopper() {
  const buyer = await t.makePerson();
  const add = (flat: string) =>
    t.call(buyer, 'POST', '/api/address-book', { ...ADDRESS, flat, landmark: undefined });
  const mine = async () => (await t.call(buyer, 'GET', '/api/addresses/me')).data;
  async function book() {
    const addresses: Address[] = (await t.call(buyer, 'GET', '/api/address-book')).data;
    const defaultId = (await mine())?._id;
    return addresses.map(({ _id, flat }) => (_id === defaultId ? `${flat} (default)` : flat));
  }
  return { buyer, add, book, mine };
}

test('the calls for one address see and replace only the default', async () => {
  const { buyer, add, book, mine } = await shopper();
  expect((await add('Office')).data).toMatchObject({ flat: 'Office', landmark: '' });
  expect(await mine()).toEqual({ _id: expect.any(String), ...ADDRESS });
  await t.call(buyer, 'POST', '/api/addresses/new', { ...ADDRESS, flat: '9Z' });
  expect(await book()).toEqual(['9Z (default)', 'Office']);
});

test('another address can be edited and made the default', async () => {
  const { buyer, add, book, mine } = await shopper();
  const url = `/api/address-book/${(await add('Office')).data._id}`;
  await t.call(buyer, 'PUT', url, { ...ADDRESS, flat: 'Shop', landmark: '' });
  await t.call(buyer, 'PUT', `${url}/default`);
  expect(await book()).toEqual(['Shop (default)', '4B']);
  expect((await mine()).flat).toBe('Shop');
});

test('whoever has an address has a default', async () => {
  const { buyer, add, book, mine } = await shopper();
  const deleteDefault = async () => t.call(buyer, 'DELETE', `/api/addresses/${(await mine())._id}`);
  await add('Office');
  await deleteDefault();
  expect(await book()).toEqual(['Office (default)']);
  await deleteDefault();
  await Promise.all([add('Home'), add('Shop')]);
  expect((await book()).map((name) => name.endsWith('(default)'))).toEqual([true, false]);
});

test('the same address is saved once, and a full book takes no other', async () => {
  const { add, book } = await shopper();
  for (let flat = 1; flat < LIMITS.addresses; flat += 1) await add(String(flat));
  expect((await add('1')).status).toBe(200);
  expect(await add('Office')).toMatchObject({ status: 409, msg: expect.stringContaining('at most 20') });
  expect(await book()).toHaveLength(LIMITS.addresses);
});

test("nobody changes another person's address", async () => {
  const [owner, other] = [await shopper(), await shopper()];
  const { _id } = (await owner.add('Office')).data;
  const replies = [
    await t.call(other.buyer, 'PUT', `/api/address-book/${_id}`, ADDRESS),
    await t.call(other.buyer, 'PUT', `/api/address-book/${_id}/default`),
    await t.call(other.buyer, 'DELETE', `/api/addresses/${_id}`),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(await owner.book()).toEqual(['4B (default)', 'Office']);
});

test("an order goes to the chosen address, which must be the buyer's own, and the default stays", async () => {
  const [owner, other] = [await shopper(), await shopper()];
  const body = { products: [line(await t.makeProduct())], addressId: (await owner.add('Office')).data._id };
  expect((await t.call(other.buyer, 'POST', '/api/orders/place', body)).status).toBe(400);
  expect((await t.call(owner.buyer, 'POST', '/api/orders/place', body)).data.shippingAddress.flat).toBe(
    'Office',
  );
  expect((await owner.mine()).flat).toBe('4B');
});
