import type { Order } from '@haat/shared-contracts/orders/order';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { anOrder, idOf } from '@haat/shared-ui/testing/sample-order';
import { serve, type Received } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BlockedMobiles } from './blocked-mobiles';
import ManageOrdersPage from './manage-orders-page';
import OrderPage from './order-page';

const user = aUser({ isAdmin: true, isSuperAdmin: true });
const url = `/api/orders/${idOf(1)}`;
const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
const writes = (calls: Received[]) => calls.filter(({ body }) => body).map(({ body }) => body);

/** Order H11111 with that history, on a server that refuses a stale status. */
function serveOrder(history: OrderStatus[], others: Order[] = []) {
  const order = () => anOrder(1, { orderStatus: history[history.length - 1] });
  return serve({
    'GET /api/orders/all': () => ({ data: [order(), ...others], total: 1 + others.length, nextCursor: null }),
    [`GET ${url}`]: () => ({ data: order() }),
    [`GET ${url}/timeline`]: () => ({
      data: {
        events: history.map((status) => ({ at: order().createdAt, by: 'Staff', status })),
        sent: history.includes('Dispatched'),
      },
    }),
    [`GET ${url}/buyer`]: {
      data: { rejectedParcels: 0, blockedAccount: null, blockable: true, inShop: 1, withCourier: 0 },
    },
    [`POST ${url}`]({ body }) {
      const changes = [{ field: 'orderStatus', was: body.basedOn.orderStatus, now: order().orderStatus }];
      if (changes[0].was !== changes[0].now)
        return { status: 409, msg: 'Changed', data: { reason: 'stale', changes } };
      history.push(body.orderStatus);
      return { msg: 'Updated', data: order() };
    },
    'POST /api/orders/statuses': ({ body }) => ({
      msg: 'Updated',
      data: { updated: body.orders, refused: [] },
    }),
  });
}

const openList = () => renderPage(<ManageOrdersPage />, { user });
const openPage = () => renderPage(<OrderPage />, { user, route: '/o/:orderId', url: `/o/${idOf(1)}` });

describe.each([
  ['Manage Orders', openList, 'Status of order H11111', 'Update order H11111'],
  ["an order's page", openPage, 'Order Status', 'Update'],
])('%s', (_, open, dropdown, button) => {
  async function choose(status: string) {
    await userEvent.selectOptions(await screen.findByLabelText(dropdown), status);
    await press(button);
  }

  test('asks before Delivered, and sends nothing if the answer is no', async () => {
    const history: OrderStatus[] = ['Dispatched'];
    const calls = serveOrder(history);
    open();
    await choose('Delivered');
    await screen.findByRole('dialog', { name: 'Mark order H11111 as Delivered?' });
    await press('Cancel');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(writes(calls)).toEqual([]);
    await press(button);
    await press('Mark as Delivered');
    await waitFor(() => expect(screen.getByLabelText(dropdown)).toBeDisabled());
    expect(history).toEqual(['Dispatched', 'Delivered']);
  });

  test('shows a cancellation made meanwhile, and reopens the order only once that is confirmed', async () => {
    const history: OrderStatus[] = ['Order Placed'];
    serveOrder(history);
    open();
    await screen.findByLabelText(dropdown);
    history.push('Cancelled');
    await choose('Dispatched');
    await screen.findByText('Cancelled', { selector: '[data-status]' });
    await choose('Dispatched');
    await screen.findByRole('dialog', { name: 'Reopen order H11111?' });
    expect(history).toEqual(['Order Placed', 'Cancelled']);
    await press('Reopen Order');
    await screen.findByText('Dispatched', { selector: '[data-status]' });
  });

  test.each([
    ['Processing', true],
    ['Dispatched', false],
  ] as const)('for an order that is %s, Rejected is disabled: %s', async (status, disabled) => {
    serveOrder([status]);
    open();
    const { options } = await screen.findByLabelText<HTMLSelectElement>(dropdown);
    expect(Array.from(options).find(({ value }) => value === 'Rejected')?.disabled).toBe(disabled);
  });
});

test.each([
  ['Delivered', 'Cancelled', /H11111: This order is Cancelled/],
  ['Rejected', 'Processing', /H11111: Only a dispatched order/],
] as const)('a change of many to %s leaves out an order that is %s', async (status, present, reason) => {
  const calls = serveOrder([present], [anOrder(2, { orderStatus: 'Dispatched' })]);
  openList();
  await userEvent.click(await screen.findByLabelText('Select all shown'));
  await userEvent.selectOptions(screen.getByLabelText('Status for the selected orders'), status);
  await press('Update Selected');
  expect(await screen.findByRole('dialog')).toHaveTextContent(/H22222.*will stay unchanged: H11111/);
  await press('Change Status');
  await screen.findByText(reason);
  expect(writes(calls)).toMatchObject([{ orders: [idOf(2)] }]);
});

test("a refused parcel's address can be corrected, based on the address that was shown", async () => {
  const calls = serveOrder(['Dispatched', 'Rejected']);
  openPage();
  await press('Correct');
  await userEvent.type(screen.getByLabelText('Flat'), '2');
  await press('Save Address');
  const basedOn = { shippingAddress: anOrder(1).shippingAddress };
  await waitFor(() => expect(writes(calls)).toMatchObject([{ flat: '4B2', basedOn }]));
});

test('a block is based on the orders that its question counted', async () => {
  const calls = serveOrder(['Order Placed']);
  openPage();
  await press('Block Buyer');
  await press('Block');
  const basedOn = { blocked: false, inShop: 1, withCourier: 0 };
  await waitFor(() => expect(writes(calls)).toEqual([{ basedOn }]));
});

test("a deleted buyer's mobile number can be unblocked", async () => {
  let blocks = [{ _id: idOf(5), mobiles: ['9829012345'] }];
  serve({
    'GET /api/blocked-buyers/deleted': () => ({ data: blocks }),
    [`DELETE /api/blocked-buyers/${idOf(5)}`]: () => ({ msg: 'Unblocked', data: (blocks = []) }),
  });
  renderPage(<BlockedMobiles />, { user });
  await press('Unblock 9829012345');
  await press('Unblock');
  await waitFor(() => expect(screen.queryByText('Blocked Mobile Numbers')).toBeNull());
});
