import { anOrder, idOf } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ManageOrdersPage from './manage-orders-page';

const user = aUser({ isAdmin: true, isSuperAdmin: true });

test('puts a new order on top, and keeps the last row with its tick and its choice', async () => {
  let page = [anOrder(2), anOrder(1)];
  let total = 2;
  serve({
    'GET /api/orders/all': ({ params }) =>
      params.cursor
        ? { data: [anOrder(1)], total: null, nextCursor: null }
        : { data: page, total, nextCursor: total > page.length ? 'next' : null },
    'GET /api/orders/count': () => ({ data: { count: total } }),
  });
  renderPage(<ManageOrdersPage />, { user });
  await userEvent.click(await screen.findByLabelText('Select order H11111'));
  await userEvent.selectOptions(screen.getByLabelText('Status of order H11111'), 'Dispatched');

  [page, total] = [[anOrder(3), anOrder(2)], 3];
  fireEvent(window, new Event('visibilitychange'));
  await screen.findByText('Total Orders : 3');
  expect(screen.getAllByRole('link', { name: /^H\d{5}$/ }).map((link) => link.textContent)).toEqual([
    'H33333',
    'H22222',
    'H11111',
  ]);
  expect(screen.getByLabelText('Select order H11111')).toBeChecked();
  expect(screen.getByLabelText('Status of order H11111')).toHaveValue('Dispatched');
});

test("asks for the URL's filters, ignores a mistyped one, and drops the selection when they change", async () => {
  const calls = serve({ 'GET /api/orders/all': { data: [anOrder(1)], total: 1, nextCursor: null } });
  renderPage(<ManageOrdersPage />, { user, url: '/here?status=Processing&from=2026-01-01&to=2026-02-30' });
  await userEvent.click(await screen.findByLabelText('Select order H11111'));
  await userEvent.click(screen.getByRole('link', { name: /^Rejected/ }));
  await screen.findByText('Matching Orders : 1');
  expect(calls.filter(({ call }) => call === 'GET /api/orders/all').map(({ params }) => params)).toEqual([
    { limit: 25, status: 'Processing', from: '2026-01-01' },
    { limit: 25, status: 'Rejected', from: '2026-01-01' },
  ]);
  expect(screen.getByLabelText('Select order H11111')).not.toBeChecked();
});

test('after a change of many, names each refusal and leaves only those ticked', async () => {
  const calls = serve({
    'GET /api/orders/all': { data: [anOrder(2), anOrder(1)], total: 2, nextCursor: null },
    'POST /api/orders/statuses': {
      msg: 'Updated',
      data: { updated: [idOf(2)], refused: [{ _id: idOf(1), reason: 'It has been delivered' }] },
    },
  });
  renderPage(<ManageOrdersPage />, { user });
  await userEvent.click(await screen.findByLabelText('Select all shown'));
  await userEvent.click(screen.getByRole('button', { name: 'Update Selected' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Change Status' }));
  await screen.findByText('H11111: It has been delivered');
  const shown = { orderStatus: 'Order Placed' };
  expect(calls.find(({ call }) => call.startsWith('POST'))?.body).toEqual({
    orders: [idOf(2), idOf(1)],
    orderStatus: 'Processing',
    basedOn: { [idOf(2)]: shown, [idOf(1)]: shown },
  });
  expect(screen.getByLabelText('Select order H11111')).toBeChecked();
  expect(screen.getByLabelText('Select order H22222')).not.toBeChecked();
});
