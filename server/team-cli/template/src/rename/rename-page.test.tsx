import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, notices, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import RenamePage from './rename-page';

test('renames the chosen product, based on the title that was shown', async () => {
  const received = serve({
    'GET /api/products': { data: [{ _id: 'one', title: 'Kettle' }] },
    'PUT /api/products/one': { data: {} },
  });
  renderPage(<RenamePage />, { user: aUser({ isAdmin: true, isSuperAdmin: true }) });

  await userEvent.selectOptions(
    screen.getByLabelText('Product'),
    await screen.findByRole('option', { name: 'Kettle' }),
  );
  await userEvent.type(screen.getByLabelText('New Title'), 'Steel Kettle');
  await userEvent.click(screen.getByRole('button', { name: 'Rename' }));

  await waitFor(() => expect(notices).toEqual([{ kind: 'success', text: 'The product is renamed' }]));
  expect(received.find(({ call }) => call.startsWith('PUT'))?.body).toEqual({
    title: 'Steel Kettle',
    basedOn: { title: 'Kettle' },
  });
});
