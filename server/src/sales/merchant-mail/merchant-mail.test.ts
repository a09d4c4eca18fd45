import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { AddressObject } from 'mailparser';
import { insertUser } from '../../core/users/users';
import { collectMail, PUBLIC_URL } from '../../testing/mailbox';
import { line, placeOrder, setStatus } from '../../testing/shopping';
import { openTestShop, type Person, type TestShop } from '../../testing/test-shop';
import { queueDailyMail } from './queue-merchant-mail';

let t: TestShop;
let buyer: Person;

/** Sets the clock to a time in India, in March 2031. */
function setClock(day: number, time: string) {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(`2031-03-${day}T${time}:00+05:30`));
}

beforeEach(async () => {
  setClock(10, '09:00');
  t = await openTestShop();
  buyer = await t.makePerson();
});
afterEach(async () => {
  await t.close();
  jest.restoreAllMocks();
});

/** Each piece costs ₹105 with tax. */
async function order(count = 1, fields = {}): Promise<Order> {
  const product = await t.makeProduct({ price: 100, quantity: 100, ...fields });
  return (await placeOrder(t, buyer, [line(product, count)])).data;
}

async function mailToMerchants() {
  const mails = (await collectMail(t)).map(({ to, subject, text, html }) => ({
    to: (to as AddressObject).value[0]?.address,
    subject,
    text,
    html,
  }));
  return mails.filter(({ to }) => to !== buyer.email);
}

async function dailyMailAt(day: number, time: string) {
  setClock(day, time);
  await queueDailyMail(t.db);
  return mailToMerchants();
}

describe('the daily mail', () => {
  test("tells of yesterday's orders in India, and of what waits", async () => {
    await t.call(t.owner, 'PUT', '/api/settings/returns', { days: 7 });
    setClock(10, '23:59');
    const earlier = await order(9);
    await setStatus(t, earlier, 'Delivered');
    setClock(11, '00:00');
    await order(2, { title: 'Jug <b>', quantity: 2 });
    await setStatus(t, await order(5), 'Cancelled');
    const lines = [{ variant: earlier.products[0]?.variant, count: 1 }];
    await t.call(buyer, 'POST', `/api/orders/${earlier._id}/return-requests`, { lines, reason: 'Too small' });
    setClock(11, '23:59');
    await order(1);
    setClock(12, '00:00');
    await order(7);

    const [mail, ...others] = await dailyMailAt(12, '08:00');
    expect(others).toEqual([]);
    expect(mail).toMatchObject({ to: t.owner.email, subject: '11 Mar 2031: 2 orders for ₹315.00' });
    for (const part of [
      'not counting 1 cancelled or rejected',
      'Still to dispatch: 3 orders.',
      `1 return request, at ${PUBLIC_URL}/returns/admin`,
      'Jug <b>: Sold out',
      'Running low, in all: 1',
    ]) {
      expect(mail?.text).toContain(part);
    }
    expect(mail?.html).not.toContain('<b>');
  });

  test('goes once a day from 8 in the morning, however many processes look', async () => {
    await order();
    expect(await dailyMailAt(10, '10:00')).toEqual([]);
    expect(await dailyMailAt(11, '07:59')).toEqual([]);
    setClock(11, '08:00');
    await Promise.all([1, 2, 3, 4].map(() => queueDailyMail(t.db)));
    expect(await mailToMerchants()).toHaveLength(1);
    expect(await dailyMailAt(11, '23:59')).toEqual([]);
    expect(await dailyMailAt(14, '15:00')).toMatchObject([{ subject: '13 Mar 2031: no sales' }]);
  });

  test('is left out when there is nothing to tell, or it is turned off', async () => {
    expect(await dailyMailAt(11, '08:00')).toEqual([]);
    await order();
    expect(await dailyMailAt(11, '09:00')).toEqual([]);
    await t.call(t.owner, 'PUT', '/api/settings/alerts', { daily: false });
    expect(await dailyMailAt(12, '08:00')).toEqual([]);
  });

  test('goes to super admins only, and not to a stand-in address or to one who has just lost the role', async () => {
    const [second, demoted] = [await t.makePerson('superAdmin'), await t.makePerson('superAdmin')];
    for (const role of ['admin', 'packer', 'accountant'] as const) await t.makePerson(role);
    await insertUser(t.db, {
      username: 'Owner',
      email: 'owner@haat.example',
      passwordHash: 'x',
      isSuperAdmin: true,
    });
    await order();
    setClock(11, '08:00');
    await queueDailyMail(t.db);
    await t.call(t.owner, 'PUT', `/api/users/${demoted._id}`, { isSuperAdmin: false });
    const readers = (await mailToMerchants()).map(({ to }) => to);
    expect(readers).toHaveLength(2);
    expect(readers).toEqual(expect.arrayContaining([t.owner.email, second.email]));
  });
});

test('a mail for each order goes only once it is asked for, and never for a refused order', async () => {
  await order();
  expect(await mailToMerchants()).toEqual([]);
  await t.call(t.owner, 'PUT', '/api/settings/alerts', { eachOrder: true });
  await order(5, { quantity: 4 });
  const { _id } = await order(2);
  expect(await mailToMerchants()).toMatchObject([
    {
      to: t.owner.email,
      subject: `New order ${orderReference(_id)} for ₹210.00`,
      text: expect.stringContaining(`${PUBLIC_URL}/orders/admin/${_id}`),
    },
  ]);
});
