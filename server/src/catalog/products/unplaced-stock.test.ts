import { checkShop } from '../../ops/check/check-shop';
import { editProduct, line, placeOrder, setStatus, UNKNOWN_ID } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';
import { unplacedStockNote } from './unplaced-stock';

const t = testShop();
const size = (Size: string) => ({ options: { Size }, price: 500, quantity: 2 });
const waiting = async ({ _id }) =>
  (await t.call(t.owner, 'GET', `/api/manage/unplaced-stock?productIds=${_id}`)).data;
const place = (id: string, body: object) => t.call(t.owner, 'POST', `/api/manage/unplaced-stock/${id}`, body);

/** Sells 5 of a plain product, gives it sizes, and has the order cancelled. */
async function cancelAfterSizing() {
  const plain = await t.makeProduct({ title: 'Kurta' });
  const order = (await placeOrder(t, t.owner, [line(plain, 5)])).data;
  const kurta = (await editProduct(t, plain, { variants: [size('S'), size('M')] })).data;
  expect(await waiting(kurta)).toEqual([]);
  await setStatus(t, order, 'Cancelled');
  const [small, medium] = kurta.variants.map(({ _id }) => _id);
  return { kurta, order, removed: plain.variants[0]._id, small, medium };
}

afterEach(async () => expect(await checkShop(t.runtime)).toEqual([]));

test('pieces that come back to a removed variant wait until the merchant shares them out', async () => {
  const { kurta, order, removed, small, medium } = await cancelAfterSizing();
  expect(await waiting(kurta)).toMatchObject([{ _id: removed, title: 'Kurta', quantity: 5 }]);
  expect(await unplacedStockNote(t.db, [order._id])).toContain('5 pieces of Kurta');

  const moves = [
    { variant: small, count: 3 },
    { variant: medium, count: 1 },
  ];
  const { data } = await place(removed, { moves, writeOff: 1, basedOn: { quantity: 5 } });
  expect(data).toMatchObject({ sold: 0, variants: [{ quantity: 5 }, { quantity: 3 }] });
  expect(await waiting(kurta)).toEqual([]);
  expect(await unplacedStockNote(t.db, [order._id])).toBe('');
});

test('two admins cannot both place the same pieces', async () => {
  const { removed, small } = await cancelAfterSizing();
  const send = () => place(removed, { moves: [{ variant: small, count: 5 }] });
  expect((await Promise.all([send(), send()])).map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('refuses too many pieces, none, an unknown variant, a variant on sale and an old count', async () => {
  const { removed, small } = await cancelAfterSizing();
  const before = await everythingStored(t);
  expect((await place(removed, { moves: [{ variant: small, count: 5 }], writeOff: 1 })).status).toBe(409);
  expect((await place(removed, {})).status).toBe(400);
  expect((await place(removed, { moves: [{ variant: UNKNOWN_ID, count: 1 }] })).status).toBe(400);
  expect((await place(small, { writeOff: 1 })).status).toBe(409);
  expect((await place(removed, { writeOff: 1, basedOn: { quantity: 4 } })).data.reason).toBe('stale');
  expect(await everythingStored(t)).toEqual(before);
});

test('the pieces still wait when their variant is brought back with a stock of its own', async () => {
  const { kurta, removed } = await cancelAfterSizing();
  const { data } = await editProduct(t, kurta, { variants: [{ options: {}, price: 500, quantity: 4 }] });
  expect(data.variants).toMatchObject([{ _id: removed, quantity: 4 }]);
  expect(await waiting(kurta)).toMatchObject([{ quantity: 5 }]);
});
