import { parse } from 'csv-parse/sync';
import { DAY_MS, indiaDate } from '../../platform/database/india-time';
import { offeringShop, type Counts } from '../../testing/offering';
import { printedBy } from '../../testing/printed';
import { SELLER } from '../../testing/invoicing';
import { orderLetter } from '../orders/mail/order-letters';

const t = offeringShop();
const BUYER_GSTIN = '27AAPFU0939F1ZV';

async function printed(order: { _id: string }, at = 0): Promise<string> {
  const { _id } = (await t.documents(order))[at];
  return (await printedBy(() => t.file(`/api/orders/${order._id}/documents/${_id}`))).text.replace(
    /\s+/g,
    ' ',
  );
}

/** ₹1,000 at 5% and ₹3,000 at 18%, less 10%, with ₹80 for delivery and a fee of ₹20.40. */
async function mixedOrder(fields = {}) {
  await t.charge({ fee: 80, codFee: 20.4, roundToRupee: true });
  await t.offer({ code: 'TENTH', kind: 'percent', value: 10 });
  const counts: Counts = [
    [await t.goods({ price: 500 }), 2],
    [await t.goods({ price: 3000 }, { rate: 18, hsn: '8517' }), 1],
  ];
  const { data } = await t.place(counts, { coupon: 'TENTH', ...fields });
  await t.move(data, 'Delivered');
  return data;
}

test("the zone with the longest match sets the charge and the date, and the shop's figures fill its gaps", async () => {
  const zones = [
    { name: 'North East', pinCodes: '78, 79', fee: 120, freeFrom: 5000, days: 9 },
    { name: 'Guwahati', pinCodes: ['781'], fee: 70 },
    { name: 'Madurai', pinCodes: '625 001', fee: 0, days: 0 },
  ];
  await t.charge({ fee: 49, freeFrom: 999, days: 4, zones });
  const now = Date.now();
  jest.spyOn(Date, 'now').mockReturnValue(now);
  const counts: Counts = [[await t.goods({ price: 879 }), 1]];
  const expected = {
    110001: [49, 999, 4],
    799001: [120, 5000, 9],
    781001: [70, 999, 4],
    625001: [0, 999, 0],
  };
  for (const [pinCode, [fee, freeFrom, days]] of Object.entries(expected)) {
    const deliveryDate = indiaDate(now + days * DAY_MS);
    const checked = await t.call(null, 'GET', `/api/delivery/${pinCode}`);
    expect(checked.data).toEqual({ served: true, fee, freeFrom, codFee: 0, deliveryDate });
    expect(await t.quote(counts, { pinCode })).toMatchObject({
      delivery: fee,
      deliveryDate,
      dependsOnPinCode: false,
    });
  }
  expect(await t.quote(counts, { pinCode: '78' })).toMatchObject({
    delivery: 49,
    addForFreeDelivery: 120,
    dependsOnPinCode: true,
  });
  expect(await t.quote(counts, {}, t.buyer)).toMatchObject({ delivery: 0 });
  expect((await t.place(counts)).data).toMatchObject({ delivery: 0, deliveryDate: indiaDate(now) });
  expect(await t.quote([])).toMatchObject({ grandTotal: 0 });
});

test('zones that overlap or name no place, and a charge below 0, are refused', async () => {
  const zone = { name: 'South', pinCodes: '60, 62' };
  await expect(t.charge({ zones: [zone, { name: 'Madurai', pinCodes: '62' }] })).rejects.toThrow(
    '62 is in two zones',
  );
  await expect(t.charge({ zones: [{ ...zone, pinCodes: '' }] })).rejects.toThrow(
    'needs at least one PIN code',
  );
  await expect(t.charge({ zones: [{ ...zone, pinCodes: '600001-600099' }] })).rejects.toThrow(
    'looks like a range',
  );
  await expect(t.charge({ fee: -1 })).rejects.toThrow('Delivery Charge must be at least 0');
});

test("a free-delivery code waives the charge but not the fee, and cash on delivery's limit counts the charges", async () => {
  await t.charge({ fee: 49, codFee: 30 });
  await t.offer({ code: 'SHIP', kind: 'free-delivery' });
  await t.send('PUT', '/api/settings/cod', { largestOrder: 1100 });
  const counts: Counts = [[await t.goods({ price: 1000 }), 1]];
  expect((await t.place(counts)).msg).toContain('this one comes to ₹1,129.00');
  expect((await t.quote(counts, { coupon: 'SHIP' })).offer).toMatchObject({
    title: 'Free delivery',
    saved: 49,
  });
  const { data } = await t.place(counts, { coupon: 'SHIP' });
  expect(data).toMatchObject({ discount: 0, delivery: 0, codFee: 30, grandTotal: 1080 });
});

test("charges stand on a business invoice at the goods' rates, and a return refunds the goods alone", async () => {
  const order = await mixedOrder({ gstin: ' 27aapfu0939f1zv', businessName: 'Test Stores' });
  expect(order).toMatchObject({
    tax: 531,
    chargesTax: 12.69,
    roundOff: -0.4,
    grandTotal: 4231,
    gstin: BUYER_GSTIN,
  });
  expect(await t.report('hsn')).toMatchObject([
    { HSN: '8516', Rate: '5', Quantity: '2', 'Taxable Value': '923.9' },
    { HSN: '8517', Rate: '18', Quantity: '1', 'Taxable Value': '2763.81' },
  ]);
  const invoice = await printed(order);
  for (const text of ['Test Stores', `GSTIN: ${BUYER_GSTIN}`, 'Offer: TENTH', 'Less a discount of ₹300.00'])
    expect(invoice).toContain(text);
  expect(invoice).toMatch(/Delivery charge and cash-\s?on-\s?delivery fee 8517 75.30 with tax 63.81/);

  await t.takeBack(order, 0, 1);
  const business = { buyerGstin: BUYER_GSTIN, buyerName: 'Test Stores' };
  expect(await t.documents(order)).toMatchObject([
    { ...business, total: 3687.71, grandTotal: 4231 },
    { ...business, total: 450, grandTotal: 472.5 },
  ]);
  expect(await printed(order, 1)).toContain('Less a discount of ₹50.00');
  expect(await t.place([[t.kettle, 1]], { gstin: '27AAPFU0939F1ZX' })).toMatchObject({
    status: 400,
    data: { field: 'gstin' },
  });
});

test('a receipt lists the charges once, with the round-off, and names no GSTIN', async () => {
  await t.send('PUT', '/api/settings/seller', { ...SELLER, gstin: '' });
  const order = await mixedOrder({ gstin: BUYER_GSTIN });
  const receipt = await printed(order);
  expect(receipt).toContain('fee 100.40 100.40 Subtotal ₹3,700.40 Round off -₹0.40 Total ₹3,700.00');
  expect(receipt).not.toContain(BUYER_GSTIN);
});

test('the mail, the export and the dashboard come to the grand total', async () => {
  const order = await mixedOrder();
  expect(orderLetter('placed', order, '').amounts?.slice(2)).toEqual([
    ['Discount (TENTH)', '-₹400.00'],
    ['Tax', '₹531.00'],
    ['Delivery', '₹80.00'],
    ['Cash on Delivery Fee', '₹20.40'],
    ['Round Off', '-₹0.40'],
    ['Grand Total', '₹4,231.00'],
  ]);
  expect(parse((await t.file('/api/exports/orders')).body, { bom: true, columns: true })).toMatchObject([
    {
      Offer: 'TENTH',
      Discount: '100',
      'Line total': '945',
      Delivery: '80',
      'COD fee': '20.4',
      'Round off': '-0.4',
    },
    {
      Offer: 'TENTH',
      Discount: '300',
      'Line total': '3186',
      Delivery: '0',
      'COD fee': '0',
      'Round off': '0',
    },
  ]);
  expect((await t.send('GET', '/api/dashboard')).sales).toEqual({ orders: 1, amount: 4231 });
});
