import type { Product } from '@haat/shared-contracts/catalog/product';
import { ORDER_KEY_HEADER } from '@haat/shared-contracts/api/protocol';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order } from '@haat/shared-contracts/orders/order';
import { checkShop } from '../../ops/check/check-shop';
import { collectMail } from '../../testing/mailbox';
import { openReturningShop, sized, type ReturningShop } from '../../testing/returning';
import { setStatus } from '../../testing/shopping';
import { ADDRESS } from '../../testing/test-shop';
import { orderKey } from '../orders/guests/order-link';

let t: ReturningShop;
beforeAll(async () => {
  t = await openReturningShop();
  await t.send('PUT', '/api/settings/delivery', { fee: 49, codFee: 20, roundToRupee: true });
  await t.send('POST', '/api/offers', { code: 'TEN', kind: 'percent', value: 10 });
});
afterEach(async () => expect(await checkShop(t.runtime)).toEqual([]));
afterAll(() => t.close());

const swap = (kurta: Product, from: string, to: string, count = 1) => ({
  ...sized(kurta, from, count),
  exchangeFor: sized(kurta, to).variant,
});

async function approve(order: Order, lines: object[]) {
  const request = (await t.answer((await t.ask(order, lines)).data, 'approve')).data;
  const replacement: Order = await t.send('GET', `/api/orders/${request.replacementId}`);
  return { request, replacement };
}

/** A kurta of ₹1,000 in M, for which ₹945 was paid: 10% off, and 5% tax on top. */
async function exchangeFor(size: string) {
  const kurta = await t.kurta();
  const order = await t.delivered([sized(kurta, 'M')], { coupon: 'TEN' });
  return { kurta, order, ...(await approve(order, [swap(kurta, 'M', size)])) };
}

test('a replacement keeps the discount, has no charges, and leaves nothing to collect or refund', async () => {
  const { kurta, order, request, replacement } = await exchangeFor('L');
  expect(replacement).toMatchObject({ grandTotal: 945, tax: 45, delivery: 0, exchange: { credit: 945 } });
  expect(await t.stock(kurta)).toMatchObject({ M: 4, L: 4 });
  expect((await t.send('GET', '/api/dashboard')).cashToCollect.amount).toBe(0);

  await t.answer(request, 'receive');
  await collectMail(t);
  await t.move(replacement, 'Dispatched');
  expect((await collectMail(t))[0]?.text).toContain('There is nothing to pay');
  expect(await t.stock(kurta)).toMatchObject({ M: 5, L: 4 });
  expect(await t.refunds(order)).toMatchObject([{ value: 945, exchanged: 945, owed: 0 }]);
  expect((await t.documents(order))[1]).toMatchObject({ kind: 'credit-note', grandTotal: 945, tax: 45 });
  expect(await t.documents(replacement)).toMatchObject([{ kind: 'invoice', grandTotal: 945, tax: 45 }]);
});

test.each([
  ['XL', { cash: 105, owed: 0 }],
  ['XS', { cash: 0, owed: 105 }],
])('an exchange for %s settles only the difference in price', async (size, expected) => {
  const { request, replacement } = await exchangeFor(size);
  const { owed } = (await t.answer(request, 'receive')).data.refund;
  expect({ cash: cashToCollect(replacement), owed }).toEqual(expected);
});

test('amounts that do not divide leave no paisa over, and two sizes may become one', async () => {
  const kurta = await t.kurta(333.33);
  const order = await t.delivered([sized(kurta, 'S', 3), sized(kurta, 'M', 1)], { coupon: 'TEN' });
  for (const lines of [[swap(kurta, 'S', 'L')], [swap(kurta, 'M', 'L'), swap(kurta, 'S', 'L', 2)]]) {
    const { request, replacement } = await approve(order, lines);
    expect([replacement.products.length, cashToCollect(replacement)]).toEqual([1, 0]);
    await t.answer(request, 'receive');
  }
  const { totals } = await t.call(t.owner, 'GET', `/api/refunds?order=${order._id}`);
  expect(totals).toEqual({ value: 1259.99, exchanged: 1259.99, paid: 0, owed: 0 });
});

test('a size that has sold out since the request blocks the approval, and changes nothing', async () => {
  const kurta = await t.kurta();
  const order = await t.delivered([sized(kurta, 'M')]);
  const request = (await t.ask(order, [swap(kurta, 'M', 'L')])).data;
  await t.place([sized(kurta, 'L', 5)]);
  expect((await t.answer(request, 'approve')).msg).toBe(
    'Kurta (L) is sold out, so the exchange cannot be approved',
  );
  expect((await t.answer(request, 'refuse')).data).toMatchObject({ state: 'refused', replacementId: null });
  expect((await t.ask(order, [swap(kurta, 'M', 'L')])).status).toBe(409);
  const otherProduct = { ...sized(kurta, 'M'), exchangeFor: t.kettle.variants[0]?._id };
  expect((await t.ask(order, [otherProduct])).status).toBe(409);
});

test('five approvals at once make one replacement', async () => {
  const kurta = await t.kurta();
  const request = (await t.ask(await t.delivered([sized(kurta, 'M')]), [swap(kurta, 'M', 'L')])).data;
  await Promise.all([1, 2, 3, 4, 5].map(() => t.answer(request, 'approve')));
  expect((await t.stock(kurta)).L).toBe(4);
});

test('a cancelled replacement turns into a refund, and cannot be reopened once that is paid', async () => {
  const { order, request, replacement } = await exchangeFor('L');
  await t.answer(request, 'receive');
  await t.move(replacement, 'Cancelled');
  const [refund] = await t.refunds(order);
  expect(refund).toMatchObject({ exchanged: 0, owed: 945 });
  await t.send('PUT', `/api/refunds/${refund._id}/payment`, {});
  expect((await setStatus(t, replacement, 'Processing')).msg).toMatch(/has been refunded instead/);

  await t.call(t.owner, 'DELETE', `/api/refunds/${refund._id}/payment`);
  await t.move(replacement, 'Processing');
  expect(await t.refunds(order)).toMatchObject([{ exchanged: 945, owed: 0 }]);
});

test('refusing an approved exchange cancels its replacement for good, unless that has left', async () => {
  const { kurta, request, replacement } = await exchangeFor('L');
  await t.answer(request, 'refuse');
  expect((await t.stock(kurta)).L).toBe(5);
  expect((await setStatus(t, replacement, 'Processing')).msg).toMatch(/exchange was refused/);

  const sent = await exchangeFor('L');
  await t.move(sent.replacement, 'Dispatched');
  expect((await t.answer(sent.request, 'refuse')).msg).toMatch(/replacement has been dispatched/);
});

test('returning a replacement refunds what was paid, once', async () => {
  const { kurta, order, request, replacement } = await exchangeFor('XL');
  await t.answer(request, 'receive');
  await t.move(replacement, 'Delivered');
  const back = (await t.ask(replacement, [sized(kurta, 'XL')])).data;
  await t.answer(back, 'approve');
  expect((await t.answer(back, 'receive')).data.refund.owed).toBe(945 + 105);
  expect(await t.refunds(order)).toMatchObject([{ owed: 0 }]);
});

test("a guest exchanges by the signed link, and gets the replacement's link and mail", async () => {
  const kurta = await t.kurta();
  const body = { products: [sized(kurta, 'M')], address: ADDRESS, email: 'guest@example.in' };
  const order: Order = await t.send('POST', '/api/orders/enter', body);
  await t.move(order, 'Delivered');
  const url = `/api/orders/${order._id}/return-requests`;
  const link = { [ORDER_KEY_HEADER]: await orderKey(t.db, order._id) };
  const request = (
    await t.call(null, 'POST', url, { lines: [swap(kurta, 'M', 'L')], reason: 'Too small' }, link)
  ).data;
  await collectMail(t);
  const { replacementId } = (await t.answer(request, 'approve')).data;
  expect((await collectMail(t)).map(({ to }) => to)).toMatchObject(
    Array(2).fill({ value: [{ address: 'guest@example.in' }] }),
  );

  const [{ key }] = (await t.call(null, 'GET', url, undefined, link)).data.orderKeys;
  const open = (headers: object) => t.call(null, 'GET', `/api/orders/${replacementId}`, undefined, headers);
  expect([(await open({ [ORDER_KEY_HEADER]: key })).status, (await open(link)).status]).toEqual([200, 404]);
  expect((await t.send('GET', url)).orderKeys).toEqual([]);
});

test('a shop that rounds its cash also rounds the difference that an exchange collects', async () => {
  const kurta = await t.kurta(1049);
  const order = await t.delivered([sized(kurta, 'M')]);
  const { request, replacement } = await approve(order, [swap(kurta, 'M', 'XL')]);
  expect(replacement).toMatchObject({ roundOff: 0.45, grandTotal: 1155.45, exchange: { credit: 1101.45 } });
  expect(cashToCollect(replacement)).toBe(54);
  await t.move(replacement, 'Dispatched');
  expect(await t.documents(replacement)).toMatchObject([{ grandTotal: 1155.45 }]);
  expect((await t.answer(request, 'receive')).data.refund.owed).toBe(0);
});
