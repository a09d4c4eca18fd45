import type { Order } from '@haat/shared-contracts/orders/order';
import sharp from 'sharp';
import { checkShop } from '../../ops/check/check-shop';
import { DAY_MS, indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import { collectMail } from '../../testing/mailbox';
import { openReturningShop, sized, type ReturningShop } from '../../testing/returning';
import { multipart, plainPicture } from '../../testing/shopping';
import { ADDRESS } from '../../testing/test-shop';

let t: ReturningShop;
beforeAll(async () => {
  t = await openReturningShop();
});
afterEach(async () => expect(await checkShop(t.runtime)).toEqual([]));
afterAll(() => t.close());

async function deliveredKurtas(count = 1) {
  const kurta = await t.kurta();
  const lines = [sized(kurta, 'M', count)];
  return { kurta, lines, order: await t.delivered(lines) };
}

const returnsOf = (order: Order) =>
  t.send('GET', `/api/orders/${order._id}/return-requests`, undefined, t.buyer);

test('a return moves no stock or money until its goods are received, and the buyer hears of each step', async () => {
  const { kurta, order } = await deliveredKurtas(3);
  await collectMail(t);
  const request = (await t.ask(order, [sized(kurta, 'M', 2)], { upiId: ' asha.k@okbank ' })).data;
  expect(await t.answer(request, 'receive')).toMatchObject({
    status: 409,
    msg: 'Approve this request first',
  });
  await t.answer(request, 'approve', { answer: 'We will pick it up on Monday.' });
  expect([(await t.stock(kurta)).M, await t.refunds(order)]).toEqual([2, []]);

  expect((await t.answer(request, 'receive')).data.refund).toEqual({ owed: 2100, paid: 0 });
  expect((await t.stock(kurta)).M).toBe(4);
  expect((await t.documents(order)).map(({ grandTotal }) => grandTotal)).toEqual([3150, 2100]);
  const [refund] = await t.refunds(order);
  expect(refund).toMatchObject({ value: 2100, owed: 2100, upiId: 'asha.k@okbank' });
  await t.send('PUT', `/api/refunds/${refund._id}/payment`, { reference: '4123' });

  expect((await collectMail(t)).map(({ text }) => text)).toEqual([
    expect.stringContaining('We will pick it up on Monday.'),
    expect.stringContaining('We will refund ₹2,100.00 to asha.k@okbank.'),
    expect.stringMatching(/refunded ₹2,100\.00[^]*4123/),
  ]);
  expect(await returnsOf(order)).toMatchObject({
    returnable: [{ count: 1 }],
    requests: [{ state: 'received', refund: { owed: 0, paid: 2100 } }],
  });
});

test('a refusal needs a reason, which the buyer is sent, and they may ask again', async () => {
  const { lines, order } = await deliveredKurtas();
  const request = (await t.ask(order, lines)).data;
  await collectMail(t);
  expect(await t.answer(request, 'refuse', {})).toMatchObject({ status: 400, data: { field: 'answer' } });
  await t.answer(request, 'refuse', { answer: 'Please add a <b>photo</b>.' });
  expect((await collectMail(t))[0]?.html).toContain('Please add a &#60;b&#62;photo');
  expect((await t.answer(request, 'approve')).msg).toBe('This request has already been refused');
  expect((await t.ask(order, lines)).status).toBe(200);
});

test('the window is off until it is set, and ends with its last day in India', async () => {
  const { lines, order } = await deliveredKurtas();
  await t.send('PUT', '/api/settings/returns', {});
  expect(await returnsOf(order)).toMatchObject({ until: null, returnable: [] });
  expect((await t.ask(order, lines)).status).toBe(409);
  await t.send('PUT', '/api/settings/returns', { days: 7 });

  const sevenDaysAgo = startOfIndiaDate(indiaDate(Date.now())) - 7 * DAY_MS;
  const deliverAt = (created_at: number) =>
    t.db.updateTable('order_history').set({ created_at }).where('order_id', '=', order._id).execute();
  await deliverAt(sevenDaysAgo - 1);
  expect((await t.ask(order, lines)).msg).toBe('The return window for this order has closed');
  await deliverAt(sevenDaysAgo);
  expect((await t.ask(order, lines)).status).toBe(200);
});

test("refuses an undelivered order, another person's, too many pieces and a bad UPI id", async () => {
  const { kurta, lines, order } = await deliveredKurtas();
  expect((await t.ask(await t.place(lines), lines)).msg).toBe('Only a delivered order can have a return');
  expect((await t.ask(order, lines, {}, await t.makePerson())).status).toBe(404);
  expect((await t.ask(order, [sized(kurta, 'M', 2)])).msg).toBe('Only 1 of Kurta (M) can be returned');
  expect((await t.ask(order, [...lines, ...lines])).data).toEqual({ field: 'lines[1].variant' });
  expect((await t.ask(order, lines, { upiId: '9876543210' })).data).toEqual({ field: 'upiId' });
  expect((await returnsOf(order)).requests).toEqual([]);
});

test('takes one of five requests sent at once, and one of five receipts', async () => {
  const { kurta, order } = await deliveredKurtas(5);
  const fiveTimes = async (send: () => ReturnType<typeof t.ask>) =>
    (await Promise.all([1, 2, 3, 4, 5].map(send))).filter(({ status }) => status === 200);
  const asked = await fiveTimes(() => t.ask(order, [sized(kurta, 'M')]));
  expect(asked).toHaveLength(1);
  await t.answer(asked[0].data, 'approve');
  expect(await fiveTimes(() => t.answer(asked[0].data, 'receive'))).toHaveLength(1);
  expect((await t.stock(kurta)).M).toBe(1);
});

test('no return is recorded by hand beside an open request, until the buyer withdraws it', async () => {
  const { lines, order } = await deliveredKurtas();
  const request = (await t.ask(order, lines)).data;
  await expect(t.takeBack(order, 0, 1)).rejects.toThrow('open request');
  await t.send('POST', `/api/orders/${order._id}/return-requests/${request._id}/withdraw`, {}, t.buyer);
  await t.takeBack(order, 0, 1);
  expect((await t.ask(order, lines)).msg).toBe('All of Kurta (M) has been returned already');
});

describe('a photo', () => {
  async function withPhoto(content: Buffer) {
    const buyer = await t.makePerson();
    const lines = [sized(await t.kurta(), 'M')];
    const order: Order = await t.send('POST', '/api/orders/place', { products: lines }, buyer);
    await t.move(order, 'Delivered');
    const request = (await t.ask(order, lines, { upiId: 'asha@bank', note: 'Ring 98765' }, buyer)).data;
    const url = `/api/orders/${order._id}/return-requests/${request._id}/photo`;
    const { type, payload } = multipart(content);
    const headers = { 'x-auth-token': buyer.token, 'content-type': type };
    const upload = await t.app.inject({ method: 'POST', url, headers, payload });
    return { buyer, order, request, url, upload };
  }

  test('is made small, and shown only to its buyer and the super admins', async () => {
    const { buyer, request, url } = await withPhoto(await plainPicture('red', 3000, 1500).jpeg().toBuffer());
    const own = await t.file(url, buyer);
    expect(await sharp(own.rawPayload).metadata()).toMatchObject({ format: 'webp', width: 1200 });
    expect(own.headers['cache-control']).toBe('no-store');
    expect((await t.file(url)).statusCode).toBe(200);
    expect((await t.file(url, t.buyer)).statusCode).toBe(404);
    const { order } = await deliveredKurtas();
    const throughOwnOrder = `/api/orders/${order._id}/return-requests/${request._id}/photo`;
    expect((await t.file(throughOwnOrder, t.buyer)).statusCode).toBe(404);
  });

  test.each([
    ['no picture', Buffer.from('text'), 400],
    ['over 20 MB', Buffer.alloc(20 * 2 ** 20 + 1), 413],
  ])('that is %s is refused', async (_, content, status) => {
    const { upload, url } = await withPhoto(content);
    expect([upload.statusCode, (await t.file(url)).statusCode]).toEqual([status, 404]);
  });

  test('leaves with its buyer, as do the UPI id and the note', async () => {
    const { buyer, order, url } = await withPhoto(await plainPicture().png().toBuffer());
    await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
    expect((await t.file(url)).statusCode).toBe(404);
    expect((await t.send('GET', `/api/orders/${order._id}/return-requests`)).requests).toMatchObject([
      { upiId: '', note: '', hasPhoto: false },
    ]);
  });
});

test("a refund's reference, which may be a UPI id, leaves with its buyer", async () => {
  const buyer = await t.makePerson();
  await t.send('POST', '/api/addresses/new', ADDRESS, buyer);
  const products = [sized(await t.kurta(), 'M')];
  const order = await t.send('POST', '/api/orders/place', { products }, buyer);
  await t.move(order, 'Delivered');
  const request = (await t.ask(order, products, {}, buyer)).data;
  for (const step of ['approve', 'receive']) await t.answer(request, step);
  const [refund] = await t.refunds(order);
  await t.send('PUT', `/api/refunds/${refund._id}/payment`, { reference: 'to buyer@examplebank' });

  await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
  expect(await t.refunds(order)).toMatchObject([{ paid: 1050, reference: '' }]);
  expect(JSON.stringify(await t.db.selectFrom('audit_log').selectAll().execute())).not.toContain(
    'examplebank',
  );
});
