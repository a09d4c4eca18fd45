import { createApp } from '../../app/create-app';
import { checkShop } from '../../ops/check/check-shop';
import { openRuntime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { offeringShop, type Counts } from '../../testing/offering';
import { line, setStatus, UNKNOWN_ID } from '../../testing/shopping';
import { ADDRESS } from '../../testing/test-shop';
import { startSession } from '../../core/users/sessions';

const t = offeringShop();
const TENTH = { code: 'TENTH', kind: 'percent', value: 10 };
const WITH_CODE = { coupon: 'tenth' };
const cart = async (): Promise<Counts> => [[await t.goods({ price: 1000 }), 1]];

/** Each buyer has a product of their own, so that only the offer stands between them. Half go to a second server. */
async function orderAtOnce(mobiles: string[]) {
  const runtime = await openRuntime(readSettings(t.env));
  const second = await createApp(runtime);
  const requests = [];
  for (const mobile of mobiles) {
    const [[product]] = await cart();
    const headers = { 'x-auth-token': (await t.buyerWith(mobile)).token };
    const payload = { products: [line(product)], ...WITH_CODE };
    requests.push({ method: 'POST' as const, url: '/api/orders/place', headers, payload });
  }
  const replies = await Promise.all(requests.map((request, at) => (at % 2 ? t.app : second).inject(request)));
  await second.close();
  await runtime.db.destroy();
  return replies
    .map((reply) => ({ status: reply.statusCode, ...reply.json() }))
    .sort((a, b) => a.status - b.status);
}

test("of 20 buyers who want a code's last use, one gets it, and cancelling gives it back once", async () => {
  const { _id } = await t.offer({ ...TENTH, maxUses: 1 });
  const offer = () => t.send('GET', `/api/offers/${_id}`);
  const [won, ...lost] = await orderAtOnce(Array.from({ length: 20 }, (_, at) => `${9000000000 + at}`));
  expect(won).toMatchObject({ status: 200, data: { discount: 100, grandTotal: 945 } });
  const data = {
    reason: 'coupon-refused',
    refusedCoupon: { reason: 'used-up' },
    discount: 0,
    grandTotal: 1050,
  };
  expect(lost).toMatchObject(Array(19).fill({ status: 409, data }));
  expect(await t.send('GET', '/api/orders/all')).toHaveLength(1);
  expect(await offer()).toMatchObject({ state: 'used-up', uses: 1, sales: 945, discountGiven: 100 });

  await Promise.all([1, 2].map(() => t.send('POST', `/api/orders/${won.data._id}/cancel`, {})));
  await t.move(won.data, 'Rejected');
  expect(await offer()).toMatchObject({ state: 'active', uses: 0, sales: 0 });
  const next = await t.place(await cart(), WITH_CODE);
  expect(await setStatus(t, won.data, 'Processing')).toMatchObject({
    status: 409,
    msg: 'The offer TENTH has no use left, so the order cannot be reopened',
  });
  await t.move(next.data, 'Cancelled');
  await t.move(won.data, 'Processing');
  expect(await offer()).toMatchObject({ uses: 1 });
});

test('a code holds until midnight in India, and its order outlives an edit and a deletion', async () => {
  const { _id } = await t.offer({ ...TENTH, startsOn: '2026-10-20', endsOn: '2026-10-31' });
  const counts = await cart();
  const clock = jest.spyOn(Date, 'now');
  const placeAt = async (time: string) => {
    clock.mockReturnValue(Date.parse(`2026-${time}+05:30`));
    const buyer = { ...t.buyer, token: await startSession(t.db, t.buyer._id) };
    return t.place(counts, { ...WITH_CODE, grandTotal: 945 }, buyer);
  };
  expect((await placeAt('10-19T23:59')).msg).toMatch(/^The code TENTH starts on 20 October 2026/);
  const placed = await placeAt('10-31T23:59');
  expect(placed.status).toBe(200);
  expect(await placeAt('11-01T00:01')).toMatchObject({
    status: 409,
    msg: 'The code TENTH ended on 31 October 2026. Without it, the grand total is ₹1,050.00',
    data: { grandTotal: 1050 },
  });
  clock.mockRestore();

  await t.move(placed.data, 'Dispatched');
  const [invoice] = await t.documents(placed.data);
  const papers = async () => [
    await t.send('GET', `/api/orders/${placed.data._id}`),
    (await t.file(`/api/orders/${placed.data._id}/documents/${invoice._id}`)).rawPayload.toString('base64'),
  ];
  const before = await papers();
  expect(before[0]).toMatchObject({ grandTotal: 945, offer: { code: 'TENTH' } });
  await t.send('PUT', `/api/offers/${_id}`, { code: 'HALF', kind: 'percent', value: 50 });
  expect(await papers()).toEqual(before);
  expect((await t.call(t.owner, 'DELETE', `/api/offers/${_id}`)).status).toBe(200);
  expect(await papers()).toEqual(before);
  await t.move(placed.data, 'Cancelled', 'Processing');
});

test('a first-order code is refused to a new account with the same mobile, however it is written', async () => {
  await t.offer({ ...TENTH, firstOrderOnly: true });
  const counts = await cart();
  expect((await t.place(counts, WITH_CODE)).status).toBe(200);
  expect(await t.place(counts, WITH_CODE, await t.buyerWith('+91 98765 43210'))).toMatchObject({
    status: 409,
    msg: expect.stringMatching(/^The code TENTH is for a first order, and this account or mobile number has/),
  });
  const asVisitor = async (mobile: string) => (await t.quote(counts, { ...WITH_CODE, mobile })).refusedCoupon;
  expect(await asVisitor('098765-43210')).toMatchObject({ reason: 'not-first-order' });
  expect(await asVisitor('9000000001')).toBeNull();
  await t.send('POST', '/api/addresses/new', { ...ADDRESS, mobile: '9000000002' }, t.buyer);
  expect((await t.quote(counts, WITH_CODE, t.buyer)).refusedCoupon.reason).toBe('not-first-order');
});

test('accounts that share a mobile share its uses, even when they order at once', async () => {
  await t.offer({ ...TENTH, maxUsesPerBuyer: 2 });
  const replies = await orderAtOnce(Array(6).fill('9000000001'));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 409, 409, 409, 409]);
  expect(replies[2].msg).toMatch(/^The code TENTH has already been used 2 times by this account or mobile/);
});

test('a repeat of an order with its key takes no second use', async () => {
  await t.offer({ ...TENTH, maxUses: 1 });
  const body = { products: [line(t.kettle)], ...WITH_CODE };
  const send = () => t.call(t.buyer, 'POST', '/api/orders/place', body, { 'idempotency-key': 'once' });
  const first = await send();
  expect(await send()).toEqual({ ...first, status: 200 });
});

test('an offer that cannot work is refused, naming the field', async () => {
  await t.offer(TENTH);
  const faults: [object, number, string][] = [
    [{ code: ' ten th' }, 409, 'Another offer has the code TENTH'],
    [{ code: '  ', value: 100.5 }, 400, 'Value must be at most 100 for a percentage'],
    [{ code: '<b>' }, 400, 'Code can have only letters, digits, -, _ and %'],
    [{ kind: 'amount', value: 0 }, 400, 'Value must be above 0'],
    [{ kind: 'amount', value: 1.005 }, 400, 'Value can have at most two decimals'],
    [{ endsOn: '2026-02-30' }, 400, 'Last Day must be a date, written YYYY-MM-DD'],
    [{ startsOn: '2026-03-02', endsOn: '2026-03-01' }, 400, 'Last Day must not be before First Day'],
    [{ productIds: [UNKNOWN_ID] }, 400, 'One of the products does not exist'],
    [{ categoryIds: [UNKNOWN_ID] }, 400, 'One of the categories does not exist'],
  ];
  for (const [fields, status, msg] of faults) {
    const body = { ...TENTH, code: 'OTHER', ...fields };
    expect(await t.call(t.owner, 'POST', '/api/offers', body)).toMatchObject({ status, msg });
  }
  for (let value = 1; value <= 25; value++) await t.offer({ kind: 'amount', value });
  await expect(t.offer({ kind: 'amount', value: 26 })).rejects.toThrow('At most 25 offers can be automatic');
  expect(await t.send('GET', '/api/offers?q=tenth')).toHaveLength(1);
});

test('the check finds a wrong count of uses, and a discount or a charge that its lines do not share', async () => {
  await t.charge({ fee: 49 });
  const offer = await t.offer(TENTH);
  const order = (await t.place(await cart(), WITH_CODE)).data;
  const alter = async (uses: number, discount_paise: number, delivery_paise: number) => {
    await t.db.updateTable('offers').set({ uses }).execute();
    await t.db.updateTable('orders').set({ discount_paise, delivery_paise }).execute();
    return checkShop(t.runtime);
  };
  expect(await alter(2, 9999, 4900)).toEqual([
    `Order ${order._id} has a discount that differs from its lines' shares.`,
    `Offer ${offer._id} counts 2 uses, but its orders give 1.`,
  ]);
  expect(await alter(1, 10000, 0)).toEqual([
    `Order ${order._id} has charges that differ from its lines' shares.`,
  ]);
  expect(await alter(1, 10000, 4900)).toEqual([]);
});

test.each([{ firstOrderOnly: true }, { maxUsesPerBuyer: 1 }])(
  'a cancelled order is not reopened once its buyer has used an offer with %j again',
  async (limit) => {
    await t.offer({ ...TENTH, ...limit });
    const first = (await t.place(await cart(), WITH_CODE)).data;
    await t.move(first, 'Cancelled');
    const second = (await t.place(await cart(), WITH_CODE, await t.buyerWith(ADDRESS.mobile))).data;
    expect(await setStatus(t, first, 'Processing')).toMatchObject({
      status: 409,
      msg: 'The buyer has no use of the offer TENTH left, so the order cannot be reopened',
    });
    await t.move(second, 'Cancelled');
    await t.place(await cart());
    expect((await setStatus(t, first, 'Processing')).status).toBe(200);
  },
);
