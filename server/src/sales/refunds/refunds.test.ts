import { refundsAddUp } from '../../ops/check/refunds-add-up';
import { returnTables } from '../../platform/database/migrations/034-returns';
import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';

let t: InvoicingShop;
beforeEach(async () => {
  t = await openInvoicingShop();
});
afterEach(() => t.close());

const list = (query = '') => t.call(t.owner, 'GET', `/api/refunds?${query}`);

/** Three kettles, which cost ₹315.32. */
async function deliveredOrder() {
  const order = await t.order();
  await t.move(order, 'Delivered');
  return order;
}

test('a return is owed until an accountant marks it as paid, once', async () => {
  const order = await deliveredOrder();
  await t.takeBack(order, 0, 1);
  await t.takeBack(order, 0, 2);
  const [later, earlier] = (await list('state=owed')).data;
  const accountant = await t.makePerson('accountant');
  const pay = () => t.call(accountant, 'PUT', `/api/refunds/${earlier._id}/payment`, { reference: 'UTR1' });
  expect((await Promise.all([pay(), pay()])).map(({ status }) => status).sort()).toEqual([200, 409]);

  expect(await list('state=owed')).toMatchObject({
    data: [{ _id: later._id }],
    totals: { value: 315.32, paid: 105.11, owed: 210.21, exchanged: 0 },
  });
  expect((await list('state=paid')).data).toMatchObject([{ _id: earlier._id, reference: 'UTR1' }]);
});

test('a return can be recorded as already refunded', async () => {
  const order = await deliveredOrder();
  const lines = [{ variant: order.products[0]?.variant, count: 3 }];
  await t.send('POST', `/api/orders/${order._id}/returns`, { lines, restock: true, refundPaid: true });
  expect((await list()).totals).toMatchObject({ paid: 315.32, owed: 0 });
});

test('the upgrade counts earlier returns as paid', async () => {
  await t.takeBack(await deliveredOrder(), 0, 3);
  await returnTables(t.runtime.dialect).at(-1)?.execute(t.db);
  expect((await list()).totals).toMatchObject({ paid: 315.32, owed: 0 });
});

test('the check finds a refund above its return, and a credit with no exchange', async () => {
  const order = await deliveredOrder();
  await t.takeBack(order, 0, 3);
  await t.send('PUT', `/api/refunds/${(await list()).data[0]._id}/payment`, {});
  const check = () => refundsAddUp({ db: t.db, runtime: t.runtime, tables: [] });
  expect(await check()).toEqual([]);
  await t.db.updateTable('refund_payments').set({ amount_paise: 31533 }).execute();
  await t.db.updateTable('orders').set({ credit_paise: 1 }).execute();
  expect(await check()).toEqual([
    expect.stringContaining('more than it is worth'),
    expect.stringContaining('has a credit'),
  ]);
});
