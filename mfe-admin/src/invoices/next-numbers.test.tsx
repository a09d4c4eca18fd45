import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NextNumbers } from './next-numbers';

const next = { invoice: 8, 'credit-note': 2, receipt: 1 };

function open(unconfirmed: string[]) {
  let data = { next, nextNumbers: {}, unconfirmed, waitingOrders: 0 };
  const received = serve({
    'GET /api/documents/numbering': () => ({ data }),
    'PUT /api/documents/numbering': () => ({ msg: 'Saved', data: (data = { ...data, unconfirmed: [] }) }),
  });
  renderPage(<NextNumbers />, { user: aUser({ isAdmin: true, isSuperAdmin: true }) });
  return () => received.find(({ call }) => call.startsWith('PUT'))?.body;
}

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));

test('after a restore, every series is confirmed, changed or not', async () => {
  const sent = open(Object.keys(next));
  await userEvent.type(await screen.findByLabelText('Tax Invoice'), '0');
  await press('Confirm Numbers');
  expect(await screen.findByRole('dialog')).toHaveTextContent('The next tax invoice will be number 80.');
  await press('Confirm');
  await screen.findByText('Raise Numbers');
  expect(sent()).toEqual({ ...next, invoice: 80, basedOn: { next } });
});

test('a raise sends only its own series, with the number that was shown', async () => {
  const sent = open([]);
  await userEvent.type(await screen.findByLabelText('Receipt'), ',000');
  await press('Raise Numbers');
  await press('Raise');
  expect(sent()).toEqual({ receipt: 1000, basedOn: { next: { receipt: 1 } } });
});

test('a number below the next one is refused beside its field', async () => {
  open([]);
  await userEvent.type(await screen.findByLabelText('Tax Invoice'), '{Backspace}7{Enter}');
  expect(await screen.findByText('Next Tax Invoice must be at least 8')).toBeVisible();
  expect(screen.queryByRole('dialog')).toBeNull();
});
