import type { Order } from '@haat/shared-contracts/orders/order';
import { checkShop } from '../../../ops/check/check-shop';
import { collectMail } from '../../../testing/mailbox';
import { openReturningShop, sized, type ReturningShop } from '../../../testing/returning';
import { editProduct } from '../../../testing/shopping';
import { ADDRESS } from '../../../testing/test-shop';

let t: ReturningShop;
beforeAll(async () => {
  t = await openReturningShop();
  await t.send('PUT', '/api/settings/delivery', { fee: 50, freeFrom: 1500 });
  await t.send('POST', '/api/offers', { code: 'BIG', kind: 'amount', value: 200, minSubtotal: 2000 });
});
afterEach(async () => expect(await checkShop(t.runtime)).toEqual([]));
afterAll(() => t.close());

const lastEvent = async (order: Order) =>
  (await t.send('GET', `/api/orders/${order._id}/timeline`)).events.at(-1);
const audited = (order: Order) =>
  t.db.selectFrom('audit_log').select(['action', 'actor_id']).where('subject_id', '=', order._id).execute();

describe('an order that staff enter', () => {
  const enter = (fields: object) =>
    t.call(t.owner, 'POST', '/api/orders/enter', { address: ADDRESS, ...fields });

  test('is priced as at the checkout, belongs to the mobile number, and names who entered it', async () => {
    const kurta = await t.kurta();
    const address = { ...ADDRESS, mobile: '+91 91234 56780', landmark: '' };
    const fields = { products: [sized(kurta, 'M', 2)], address, coupon: 'big', source: 'WhatsApp' };
    const order = (await enter({ ...fields, email: 'caller@example.in' })).data;
    expect(order).toMatchObject({
      grandTotal: 1890,
      campaign: { source: 'WhatsApp' },
      orderBy: { username: ADDRESS.name },
    });
    expect((await t.stock(kurta)).M).toBe(3);
    expect(await lastEvent(order)).toMatchObject({ by: t.owner.username });
    expect(await audited(order)).toEqual([{ action: 'order.enter', actor_id: t.owner._id }]);
    expect(await collectMail(t)).toMatchObject([{ to: { value: [{ address: 'caller@example.in' }] } }]);
    expect((await enter(fields)).data.orderBy._id).toBe(order.orderBy._id);
  });

  test('for an account, shows among its orders', async () => {
    const order = (await enter({ products: [sized(await t.kurta(), 'M')], buyerId: t.buyer._id })).data;
    expect((await t.send('GET', '/api/orders/me', undefined, t.buyer))[0]._id).toBe(order._id);
  });

  test('is refused whole if a line is short, or the total is not the one that was shown', async () => {
    const kurta = await t.kurta();
    expect((await enter({ products: [sized(kurta, 'S'), sized(kurta, 'M', 6)] })).msg).toBe(
      'Only 5 left of Kurta (M)',
    );
    expect((await enter({ products: [sized(kurta, 'S')], grandTotal: 1050 })).status).toBe(409);
    expect((await t.stock(kurta)).S).toBe(5);
  });
});

describe("changing an order's lines", () => {
  const change = (order: Order, products: object[], fields = {}) =>
    t.call(t.owner, 'PUT', `/api/orders/${order._id}/lines`, { products, ...fields });

  test('moves only the difference in stock, keeps the offer, and tells the buyer', async () => {
    const kurta = await t.kurta();
    const order = await t.place([sized(kurta, 'S'), sized(kurta, 'M', 4)], { coupon: 'BIG' });
    await collectMail(t);
    const changed = (await change(order, [sized(kurta, 'M', 5), sized(kurta, 'XL')])).data;
    expect(changed).toMatchObject({ discount: 200, grandTotal: 6195 });
    expect(await t.stock(kurta)).toMatchObject({ S: 5, M: 0, XL: 4 });
    expect((await collectMail(t))[0]?.text).toMatch(
      /Removed 1 × Kurta \(S\)\s+Kurta \(M\): 5 instead of 4\s+Added 1 × Kurta \(XL\)\s+You now pay ₹6,195\.00/,
    );
    expect((await lastEvent(order)).itemsChanged.grandTotal).toBe(6195);
    expect(await audited(order)).toEqual([{ action: 'order.lines', actor_id: t.owner._id }]);
    await t.move(order, 'Cancelled');
    expect(await t.stock(kurta)).toMatchObject({ S: 5, M: 5, XL: 5 });
  });

  test('below the minimums, the offer lapses and delivery is charged, as the quote says', async () => {
    const kurta = await t.kurta();
    const order = await t.place([sized(kurta, 'M', 2)], { coupon: 'BIG' });
    const products = [sized(kurta, 'M')];
    const quote = await t.send('POST', `/api/orders/${order._id}/lines/quote`, { products });
    expect(quote).toMatchObject({ offerLapsed: true, discount: 0, delivery: 50, grandTotal: 1100 });
    expect((await change(order, products, { grandTotal: 1050 })).status).toBe(409);
    expect((await change(order, products, { grandTotal: 1100 })).data.grandTotal).toBe(1100);
  });

  test('an offer that lapses leaves the order for good, and its use is given back once', async () => {
    const terms = { kind: 'amount', value: 200, minSubtotal: 2000, maxUses: 1, maxUsesPerBuyer: 1 };
    const { _id } = await t.send('POST', '/api/offers', { code: 'ONCE', ...terms });
    const offer = () => t.send('GET', `/api/offers/${_id}`);
    const kurta = await t.kurta();
    const order = await t.place([sized(kurta, 'M', 2)], { coupon: 'ONCE' });
    expect((await change(order, [sized(kurta, 'M')])).data).not.toHaveProperty('offer');
    expect(await offer()).toMatchObject({ uses: 0, sales: 0 });

    expect((await t.place([sized(kurta, 'S', 2)], { coupon: 'ONCE' })).discount).toBe(200);
    expect((await change(order, [sized(kurta, 'M', 2)])).data).toMatchObject({ discount: 0, delivery: 0 });
    await t.move(order, 'Cancelled');
    expect(await offer()).toMatchObject({ uses: 1, sales: 1890 });
  });

  test('a line that stays keeps its name and price, even once its product is gone', async () => {
    const kettle = await t.goods({ title: 'Kettle', price: 2000 });
    const kettles = (count: number) => [{ product: kettle._id, count }];
    const order = await t.place(kettles(2));
    await editProduct(t, kettle, { title: 'Renamed', price: 3000 });
    expect((await change(order, kettles(3))).data.products).toMatchObject([{ title: 'Kettle', price: 2000 }]);
    await t.call(t.owner, 'DELETE', `/api/products/${kettle._id}`);
    expect((await change(order, kettles(4))).msg).toBe('Kettle is no longer sold, so it cannot be added');
    expect((await change(order, kettles(1))).data.grandTotal).toBe(2100);
  });

  test("credits a packed order's invoice, and the dispatch issues one for the new total", async () => {
    const kurta = await t.kurta();
    const order = await t.place([sized(kurta, 'M', 2)]);
    await t.send('POST', '/api/packing/invoices', { orders: [order._id] });
    await change(order, [sized(kurta, 'M', 3)]);
    await t.move(order, 'Dispatched');
    expect((await t.documents(order)).map(({ kind, grandTotal }) => `${kind} ${grandTotal}`)).toEqual([
      'invoice 2100',
      'credit-note 2100',
      'invoice 3150',
    ]);
  });

  test('refuses too many pieces, no lines, a stale form, and an order that is cancelled or has left', async () => {
    const kurta = await t.kurta();
    const lines = (count: number) => [sized(kurta, 'M', count)];
    const order = await t.place(lines(2));
    expect((await change(order, lines(6))).msg).toBe('Only 3 more of Kurta (M) can be added');
    expect((await change(order, [])).status).toBe(400);
    const basedOn = { products: [{ count: 2 }] };
    const replies = await Promise.all([3, 4].map((count) => change(order, lines(count), { basedOn })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    await t.move(order, 'Cancelled');
    expect((await change(order, lines(1))).msg).toMatch(/^This order is Cancelled/);
    await t.move(order, 'Dispatched', 'Processing');
    expect((await change(order, lines(1))).msg).toMatch(/already been dispatched/);
  });
});
