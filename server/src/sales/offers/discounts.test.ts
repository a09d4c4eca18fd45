import { toPaise } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { sum } from '@haat/shared-contracts/pricing/shares';
import { NO_TAX_RULE } from '@haat/shared-contracts/tax/tax-rules';
import { readPublicSettings } from '../../core/settings/public-settings';
import { offeringShop, type Counts } from '../../testing/offering';
import { repriceOrder, replaceLines } from '../orders/reprice-order';

const t = offeringShop();
const one = async (price: number, tax = {}): Promise<Counts[number]> => [await t.goods({ price }, tax), 1];
const paiseOf = (amounts: number[]) => sum(amounts.map(toPaise));

test('an amount never takes more than the cart, and a percentage stops at its cap', async () => {
  await t.offer({ code: 'FLAT', kind: 'amount', value: 500 });
  await t.offer({ code: 'FIFTH', kind: 'percent', value: 20, maxDiscount: 1000 });
  const free = (await t.place([await one(300)], { coupon: 'FLAT' })).data;
  expect(free).toMatchObject({ total: 300, discount: 300, tax: 0, grandTotal: 0 });
  await t.move(free, 'Delivered');
  expect(await t.takeBack(free, 0, 1)).toMatchObject({ refunded: 0 });
  expect(await t.quote([await one(9000)], { coupon: 'FIFTH' })).toMatchObject({
    ...{ total: 9000, discount: 1000, tax: 400, grandTotal: 8400 },
    offer: { code: 'FIFTH', title: '20% off, up to ₹1,000', saved: 1000 },
  });
});

test('₹100 off three equal lines gives the odd paisa to the first, and their refunds add up to what was paid', async () => {
  await t.offer({ code: 'HUNDRED', kind: 'amount', value: 100 });
  const counts = [await one(333), await one(333), await one(333)];
  const order: Order = (await t.place(counts, { coupon: 'HUNDRED' })).data;
  expect(order.products.map((line) => line.discount)).toEqual([33.34, 33.33, 33.33]);
  expect(order.grandTotal).toBe(943.95);
  expect(order).not.toHaveProperty('refunded');
  await t.move(order, 'Delivered');
  const refunded = [];
  for (const position of [2, 0, 1]) refunded.push((await t.takeBack(order, position, 1)).refunded);
  expect(refunded).toEqual([314.65, 629.29, 943.95]);
});

test('ten pieces with tax included and 25% off come back one at a time for exactly what was paid', async () => {
  await t.includeTax();
  await t.offer({ kind: 'percent', value: 25 });
  const order = (await t.place([[await t.goods({ price: 23.9 }), 10]])).data;
  expect(order).toMatchObject({
    subtotal: 239,
    total: 227.62,
    discount: 59.75,
    tax: 8.54,
    grandTotal: 179.25,
  });
  await t.move(order, 'Delivered');
  for (let piece = 0; piece < 10; piece++) await t.takeBack(order, 0, 1);
  const [invoice, ...notes] = await t.documents(order);
  expect(new Set(notes.map((note) => note.grandTotal))).toEqual(new Set([17.92, 17.93]));
  expect(paiseOf(notes.map((note) => note.grandTotal))).toBe(17925);
  expect(paiseOf(notes.map((note) => note.tax))).toBe(toPaise(invoice.tax));
  expect(await t.send('GET', `/api/orders/${order._id}`)).toMatchObject({ refunded: 179.25 });
});

test('a discount comes off before tax at each rate, and a stepped rate looks at the discounted value', async () => {
  await t.offer({ code: 'FLAT', kind: 'amount', value: 200 });
  await t.offer({ code: 'TENTH', kind: 'percent', value: 10 });
  const mixed = await t.place([await one(1000), await one(1000, { rate: 18 })], { coupon: 'FLAT' });
  expect(mixed.data).toMatchObject({ products: [{ tax: 45 }, { tax: 162 }], tax: 207, grandTotal: 2007 });

  const tax = { hsn: '6204', rate: 5, stepAbove: 2500, stepRate: 18 };
  const ownRule = await one(2600, tax);
  await t.send('PUT', `/api/sub-categories/${t.subCategoryId}`, { name: 'Shelf', description: 'x', tax });
  for (const [dress] of [ownRule, await one(2600)]) {
    expect(await t.quote([[dress, 1]])).toMatchObject({ grandTotal: 3068 });
    expect(await t.quote([[dress, 2]], { coupon: 'TENTH' })).toMatchObject({ grandTotal: 4914 });
    const { data } = await t.place([[dress, 1]], { coupon: 'TENTH' });
    expect(data).toMatchObject({ products: [{ taxRate: 5 }], total: 2600, grandTotal: 2457 });
  }
});

test('an offer on chosen goods discounts only those, and counts only those towards its minimum', async () => {
  const [chosen, other] = [await one(400), await one(1000)];
  await t.offer({ code: 'HALF', kind: 'percent', value: 50, minSubtotal: 800, productIds: [chosen[0]._id] });
  await t.offer({ code: 'SHELF', kind: 'percent', value: 10, categoryIds: [t.subCategoryId] });
  expect((await t.quote([other], { coupon: 'HALF' })).refusedCoupon.reason).toBe('other-goods');
  expect((await t.quote([chosen, other], { coupon: 'HALF' })).refusedCoupon.message).toBe(
    'The code HALF needs selected items worth ₹800. Add ₹400 more',
  );
  const { lines } = await t.quote([[chosen[0], 2], other], { coupon: 'HALF' });
  expect(lines).toMatchObject([{ discount: 400 }, { discount: 0 }]);
  expect(await t.quote([chosen, other], { coupon: 'SHELF' })).toMatchObject({ discount: 140 });
});

test('a code drops off below its minimum, and a discount can bring the delivery charge back', async () => {
  await t.charge({ fee: 49, freeFrom: 999 });
  await t.offer({ code: 'BIG', kind: 'amount', value: 100, minSubtotal: 999 });
  const counts = [await one(600), await one(400)];
  expect(await t.quote(counts)).toMatchObject({ delivery: 0, addForFreeDelivery: null, grandTotal: 1050 });
  expect(await t.quote(counts, { coupon: 'BIG' })).toMatchObject({
    discount: 100,
    delivery: 49,
    addForFreeDelivery: 99,
    grandTotal: 994,
  });
  const message = 'The code BIG needs items worth ₹999. Add ₹399 more';
  expect(await t.quote(counts.slice(0, 1), { coupon: 'BIG' })).toMatchObject({
    offer: null,
    refusedCoupon: { reason: 'below-minimum', message },
    grandTotal: 679,
  });
  expect(await t.place(counts.slice(0, 1), { coupon: 'BIG' })).toMatchObject({
    status: 409,
    msg: `${message}. Without it, the grand total is ₹679.00`,
  });
  expect(await t.place(counts, { coupon: 'BIG', grandTotal: 945 })).toMatchObject({
    status: 409,
    data: { reason: 'price-changed', grandTotal: 994 },
  });
});

test('the buyer gets the offer that costs least, and sees only the shown offers that would save more', async () => {
  await t.offer({ kind: 'percent', value: 5 });
  await t.offer({ kind: 'percent', value: 10, name: 'Diwali' });
  await t.offer({ kind: 'percent', value: 15, minSubtotal: 1500 });
  await t.offer({ kind: 'amount', value: 20, minSubtotal: 1100 });
  await t.offer({ code: 'SMALL', kind: 'amount', value: 50, showInCart: true });
  await t.offer({ code: 'SHOWN', kind: 'amount', value: 150, showInCart: true });
  await t.offer({ code: 'SECRET', kind: 'amount', value: 300 });
  const counts = [await one(1000)];
  expect(await t.quote(counts)).toMatchObject({
    offer: { code: null, title: 'Diwali', saved: 100 },
    offersInReach: [
      { code: 'SHOWN', addMore: 0 },
      { title: '15% off on orders from ₹1,500', addMore: 500 },
    ],
  });
  expect(await t.quote(counts, { coupon: ' sec RET\u200b' })).toMatchObject({
    discount: 300,
    refusedCoupon: null,
  });
  expect((await t.quote(counts, { coupon: 'SMALL' })).refusedCoupon.reason).toBe('better-offer');
  expect((await t.place(counts, { coupon: 'SMALL' })).data).toMatchObject({ offer: { title: 'Diwali' } });
  expect(await t.place(counts, { coupon: 'NONE' })).toMatchObject({
    status: 409,
    data: { reason: 'coupon-refused' },
  });
});

test('an automatic offer is left out where it would cost the buyer their free delivery', async () => {
  await t.charge({ fee: 49, freeFrom: 999 });
  await t.offer({ kind: 'percent', value: 2 });
  expect(await t.quote([await one(1000)])).toMatchObject({ offer: null, grandTotal: 1050 });
});

test('changed lines are priced under the terms and prices that the order was placed with', async () => {
  await t.charge({ fee: 49, freeFrom: 2000 });
  const offer = await t.offer({ kind: 'percent', value: 10, minSubtotal: 1000 });
  const [[kurta], [scarf]] = [await one(500), await one(200)];
  const order = (await t.place([[kurta, 2]])).data;
  await t.call(t.owner, 'DELETE', `/api/offers/${offer._id}`);
  await t.charge({});
  const dearer = await t.send('PUT', `/api/products/${kurta._id}`, { price: 900 });
  const taxRule = { ...NO_TAX_RULE, rate: kurta.variants[0].taxRate };
  const sold = (...counts: Counts) =>
    counts.map(([product, count]) => ({ product, variant: product.variants[0], count, taxRule }));

  expect(await repriceOrder(t.db, order._id, sold([dearer, 2], [scarf, 1]))).toMatchObject({
    price: { discountPaise: 12000, deliveryPaise: 4900, grandTotalPaise: 118300 },
    offerLapsed: false,
  });
  expect(await repriceOrder(t.db, order._id, sold([dearer, 1]))).toMatchObject({
    price: { discountPaise: 0, grandTotalPaise: 57400 },
    offerLapsed: true,
  });
  const same = await repriceOrder(t.db, order._id, sold([dearer, 2]));
  await t.db.transaction().execute((trx) => replaceLines(trx, order._id, sold([dearer, 2]), same.price));
  expect(await t.send('GET', `/api/orders/${order._id}`)).toEqual({
    ...order,
    __v: 1,
    updatedAt: expect.any(String),
  });
});

test('pages are told to ask for a quote only while the shop has an offer or a charge', async () => {
  const flags = async () => {
    const { needsQuote, takesCodes } = await readPublicSettings(t.db);
    return { needsQuote, takesCodes };
  };
  expect(await flags()).toEqual({});
  const offer = await t.offer({ code: 'A', kind: 'free-delivery' });
  expect(await flags()).toEqual({ needsQuote: true, takesCodes: true });
  await t.charge({ codFee: 20 });
  await t.send('PUT', `/api/offers/${offer._id}`, { code: 'A', kind: 'free-delivery', paused: true });
  expect(await flags()).toEqual({ needsQuote: true });
  await t.charge({ fee: 0 });
  expect(await flags()).toEqual({});
});
