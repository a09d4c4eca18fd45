import { aLine, anOrder, idOf } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ReturnsPanel } from './returns-panel';

function open(exchangeChoices: object[]) {
  const order = anOrder(7, { orderStatus: 'Delivered', products: [aLine(1), aLine(2)] });
  const returnable = [1, 2].map((digit) => ({ variant: idOf(digit), count: 2, exchangeChoices }));
  const url = `/api/orders/${order._id}/return-requests`;
  const calls = serve({
    [`GET ${url}`]: { data: { until: '2099-01-08T18:29:59.999Z', returnable, requests: [], orderKeys: [] } },
    [`POST ${url}`]: { msg: 'Sent' },
  });
  renderPage(<ReturnsPanel order={order} />, { user: aUser() });
  return calls;
}

const send = () => userEvent.click(screen.getByRole('button', { name: 'Send Request' }));

test('sends only the chosen line, and asks for a UPI id when the exchange leaves a refund', async () => {
  const exchangeChoices = [
    { variant: idOf(3), options: { Size: 'L' }, difference: 0 },
    { variant: idOf(4), options: { Size: 'XS' }, difference: -105 },
  ];
  const calls = open(exchangeChoices);

  await screen.findByText('You can ask until 8 January 2099.');
  await userEvent.click(screen.getByRole('button', { name: 'Exchange' }));
  await userEvent.selectOptions(await screen.findByLabelText('Reason'), 'Too large');
  await send();
  await screen.findByText('Choose what to exchange');
  await userEvent.selectOptions(screen.getByLabelText('Exchange Kurta 2 for'), 'L');
  expect(screen.queryByLabelText('UPI ID for the Refund')).toBeNull();
  await userEvent.selectOptions(screen.getByLabelText('Exchange Kurta 2 for'), 'XS, ₹105.00 less each');
  await userEvent.type(screen.getByLabelText('UPI ID for the Refund'), 'asha@bank');
  await send();

  await screen.findByRole('button', { name: 'Exchange' });
  expect(calls.flatMap(({ body }) => body ?? [])).toEqual([
    {
      lines: [{ variant: idOf(2), count: 1, exchangeFor: idOf(4) }],
      reason: 'Too large',
      note: '',
      upiId: 'asha@bank',
    },
  ]);
});

test('a wrong count stops the request only while its line is chosen', async () => {
  const calls = open([]);

  await userEvent.click(await screen.findByRole('button', { name: 'Return' }));
  await userEvent.selectOptions(await screen.findByLabelText('Reason'), 'Too large');
  await userEvent.selectOptions(screen.getByLabelText('Kurta 1'), 'Return it');
  await userEvent.type(screen.getByLabelText('How Many'), '0');
  await send();
  await screen.findByText('How Many must be at most 2');
  await userEvent.selectOptions(screen.getByLabelText('Kurta 1'), 'Keep it');
  await userEvent.selectOptions(screen.getByLabelText('Kurta 2'), 'Return it');
  await send();

  await screen.findByRole('button', { name: 'Return' });
  expect(calls.flatMap(({ body }) => body ?? [])).toMatchObject([
    { lines: [{ variant: idOf(2), count: 1 }] },
  ]);
});
