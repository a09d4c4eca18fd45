import { recountRejectedParcels } from '../../../platform/database/migrations/013-rejected-parcels';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { rowsWhere } from '../../../testing/stored';
import { ADDRESS, testShop } from '../../../testing/test-shop';
import { countRejections } from './buyer-records';

const t = testShop();

async function ordered(mobile: string) {
  const buyer = await t.makePerson();
  await t.call(buyer, 'POST', '/api/addresses/new', { ...ADDRESS, mobile });
  const reply = await placeOrder(t, buyer, [line(await t.makeProduct())]);
  const url = `/api/orders/${reply.data?._id}`;
  return {
    buyer,
    url,
    status: reply.status,
    async move(...statuses: string[]) {
      for (const status of statuses) expect((await setStatus(t, reply.data, status)).status).toBe(200);
    },
    standing: async () => (await t.call(t.owner, 'GET', `${url}/buyer`)).data,
    correct: (change: object) => t.call(t.owner, 'PUT', `${url}/address`, { ...ADDRESS, mobile, ...change }),
  };
}

test('an order that never left does not count against its buyer, who can still cancel it', async () => {
  const { buyer, url, move, standing } = await ordered('9000000011');
  await move('Rejected');
  expect((await standing()).rejectedParcels).toBe(0);
  await move('Processing');
  expect((await t.call(buyer, 'POST', `${url}/cancel`)).status).toBe(200);
  await move('Rejected', 'Dispatched', 'Rejected');
  expect((await standing()).rejectedParcels).toBe(1);
});

test('the migration forgets rejections of orders that never left, and keeps the others', async () => {
  const [stayed, left] = [await ordered('9000000012'), await ordered('9000000013')];
  await stayed.move('Rejected');
  await left.move('Dispatched', 'Rejected');
  await t.db.transaction().execute(async (trx) => {
    await countRejections(trx, [{ buyerId: stayed.buyer._id, mobile: '9000000012', change: 1 }]);
    for (const statement of recountRejectedParcels()) await statement.execute(trx);
  });
  expect(await rowsWhere(t, 'rejected_parcels', 'buyer_id', stayed.buyer._id)).toEqual([]);
  expect(await rowsWhere(t, 'rejected_parcels', 'buyer_id', left.buyer._id)).toMatchObject([
    { mobile_key: '9000000013', parcels: 1 },
  ]);
});

test("a refused parcel's address can be corrected until it is sent again", async () => {
  const { move, correct } = await ordered('9000000014');
  await move('Dispatched', 'Rejected');
  expect((await correct({ flat: '1' })).status).toBe(200);
  await move('Processing');
  expect((await correct({ flat: '2' })).data.shippingAddress.flat).toBe('2');
  await move('Dispatched');
  expect((await correct({ flat: '3' })).status).toBe(409);
});

test("a rejection follows the parcel's corrected mobile number, and goes when it is sent again", async () => {
  const [refused, unknownIndex] = [await ordered('9000000015'), await ordered('9000000015')];
  const counts = async () => [
    (await refused.standing()).rejectedParcels,
    (await unknownIndex.standing()).rejectedParcels,
  ];
  await refused.move('Dispatched', 'Rejected');
  await refused.correct({ mobile: '9000000016' });
  expect(await counts()).toEqual([1, 0]);
  await refused.move('Dispatched');
  expect(await counts()).toEqual([0, 0]);
});

test("a deleted buyer's mobile number stays blocked, is listed, and can be unblocked", async () => {
  const { buyer } = await ordered('9000000017');
  const block = `/api/blocked-buyers/${buyer._id}`;
  const listed = async () => (await t.call(t.owner, 'GET', '/api/blocked-buyers/deleted')).data;
  await t.call(t.owner, 'PUT', block);
  expect(await listed()).toEqual([]);
  await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
  expect((await ordered('9000000017')).status).toBe(409);
  expect(await listed()).toEqual([{ _id: buyer._id, mobiles: ['9000000017'] }]);

  expect((await t.call(t.owner, 'DELETE', block, { basedOn: { blocked: true } })).status).toBe(200);
  expect((await ordered('9000000017')).status).toBe(200);
  expect(await rowsWhere(t, 'buyer_blocks', 'buyer_id', buyer._id)).toEqual([]);
});
