import { aLine, anOrder, idOf } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ReturnPanel } from './return-panel';

test('offers only what has not come back, and sends only the lines with a count', async () => {
  const order = anOrder(7, { orderStatus: 'Delivered', products: [aLine(1), aLine(2), aLine(3)] });
  const lines = [
    { variant: idOf(1), count: 2 },
    { variant: idOf(2), count: 1 },
  ];
  const events = [{ at: order.createdAt, by: 'Staff', returned: { _id: idOf(8), lines, refund: 315 } }];
  const calls = serve({ [`POST /api/orders/${order._id}/returns`]: { msg: 'Recorded' } });
  renderPage(<ReturnPanel details={{ order, events, sent: true }} />, { user: aUser() });
  const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

  await press('Record a Return');
  expect(screen.queryByLabelText('Kurta 1')).toBeNull();
  await press('Save Return');
  await screen.findByText('Enter how many came back');
  await userEvent.type(screen.getByLabelText('Kurta 2'), '2');
  await screen.findByText('Count must be at most 1');
  await userEvent.type(screen.getByLabelText('Kurta 2'), '{Backspace}1');
  await userEvent.click(screen.getByLabelText('Put these back in stock'));
  await press('Save Return');

  expect(await screen.findByRole('button', { name: 'Record a Return' })).toHaveFocus();
  expect(calls.map(({ body }) => body)).toEqual([
    {
      lines: [{ variant: idOf(2), count: 1 }],
      restock: false,
      refundPaid: false,
      refundNote: '',
      basedOn: { returnedPieces: 3 },
    },
  ]);
});
