import { ORDER_STATUSES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { line, placeOrder, setStatus } from '../../testing/shopping';
import { testShop, type Person } from '../../testing/test-shop';

const t = testShop();

let packer: Person;
beforeAll(async () => {
  packer = await t.makePerson('packer');
});

async function orderThatIs(status: OrderStatus, buyer?: Person) {
  const { data } = await placeOrder(t, buyer ?? (await t.makePerson()), [line(await t.makeProduct())]);
  if (status === 'Rejected') await setStatus(t, data, 'Dispatched');
  if (status !== 'Order Placed') await setStatus(t, data, status);
  return data._id as string;
}

describe('giving a role', () => {
  const change = (person: Person, roles: object) => t.call(t.owner, 'PUT', `/api/users/${person._id}`, roles);

  test('takes effect in an open session, and so does taking it away', async () => {
    const person = await t.makePerson();
    const seesOrders = async () => (await t.call(person, 'GET', '/api/orders/all?limit=1')).status;
    expect((await change(person, { staffRole: 'packer' })).data).toMatchObject({
      staffRole: 'packer',
      isAdmin: false,
    });
    expect(await seesOrders()).toBe(200);
    expect((await change(person, { staffRole: null })).data).not.toHaveProperty('staffRole');
    expect(await seesOrders()).toBe(403);
  });

  test('keeps it when only the admin flags are sent, until they make a super admin', async () => {
    const person = await t.makePerson('accountant');
    expect((await change(person, { isAdmin: true, isSuperAdmin: false })).data.staffRole).toBe('accountant');
    await change(person, { isSuperAdmin: true });
    expect(await change(person, { staffRole: 'packer' })).toMatchObject({
      status: 400,
      data: { field: 'staffRole' },
    });
    expect((await change(person, { isSuperAdmin: false })).data).not.toHaveProperty('staffRole');
  });

  test('is not possible at registration', async () => {
    const body = {
      username: 'Newcomer',
      email: 'new@example.in',
      password: 'Str0ng!pass',
      staffRole: 'packer',
    };
    const { status, data } = await t.call(null, 'POST', '/api/users/register', body);
    expect([status, data.staffRole]).toEqual([200, undefined]);
  });
});

describe.each([
  [
    'one order',
    async (id: string, orderStatus: OrderStatus) =>
      (await t.call(packer, 'POST', `/api/orders/${id}`, { orderStatus })).status === 200,
  ],
  [
    'many orders',
    async (id: string, orderStatus: OrderStatus) =>
      (await t.call(packer, 'POST', '/api/orders/statuses', { orders: [id], orderStatus })).data.updated
        .length === 1,
  ],
])('a packer who updates %s', (_how, update) => {
  test('can only process and dispatch an order that is on its way', async () => {
    const done = [];
    for (const from of ORDER_STATUSES) {
      let id = await orderThatIs(from);
      for (const to of ORDER_STATUSES.filter((status) => status !== from)) {
        if (!(await update(id, to))) continue;
        done.push(`${from} > ${to}`);
        id = await orderThatIs(from);
      }
    }
    expect(done).toEqual([
      'Order Placed > Processing',
      'Order Placed > Dispatched',
      'Processing > Dispatched',
      'Dispatched > Processing',
    ]);
  });
});

test("a packer's change is in the audit log and the timeline, under their name", async () => {
  const id = await orderThatIs('Order Placed');
  await t.call(packer, 'POST', `/api/orders/${id}`, { orderStatus: 'Processing' });
  const entries = await t.db
    .selectFrom('audit_log')
    .select(['action', 'actor_id'])
    .where('subject_id', '=', id)
    .execute();
  expect(entries).toEqual([{ action: 'order.status', actor_id: packer._id }]);
  expect((await t.call(t.owner, 'GET', `/api/orders/${id}/timeline`)).data.events.at(-1).by).toBe(
    packer.username,
  );
});

test("a packer's own dispatched order cannot be cancelled by them", async () => {
  const id = await orderThatIs('Dispatched', packer);
  expect((await t.call(packer, 'POST', `/api/orders/${id}/cancel`)).status).toBe(409);
});

test('a refund note is shown to an accountant and not to a packer', async () => {
  const url = `/api/orders/${await orderThatIs('Delivered')}`;
  const [{ variant }] = (await t.call(t.owner, 'GET', url)).data.products;
  await t.call(t.owner, 'POST', `${url}/returns`, {
    lines: [{ variant, count: 1 }],
    restock: true,
    refundNote: 'To buyer@upi',
  });
  const seenBy = async (person: Person) => JSON.stringify(await t.call(person, 'GET', `${url}/timeline`));
  expect(await seenBy(await t.makePerson('accountant'))).toContain('buyer@upi');
  expect(await seenBy(packer)).not.toContain('buyer@upi');
});
