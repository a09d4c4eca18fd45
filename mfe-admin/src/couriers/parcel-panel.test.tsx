import { anOrder } from '@haat/shared-ui/testing/sample-order';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ParcelPanel } from './parcel-panel';

test('a lost parcel can be set back to on its way', async () => {
  const order = { ...anOrder(1), orderStatus: 'Dispatched', parcelState: 'lost' } as const;
  const calls = serve({ [`PUT /api/orders/${order._id}/parcel`]: () => ({ data: order }) });
  renderPage(<ParcelPanel order={order} />, { user: aUser({ isAdmin: true, isSuperAdmin: true }) });
  await userEvent.selectOptions(await screen.findByLabelText('Parcel State'), 'On Its Way');
  await userEvent.click(screen.getByRole('button', { name: 'Save Parcel State' }));
  await waitFor(() =>
    expect(calls.at(-1)?.body).toEqual({ parcelState: '', basedOn: { parcelState: 'lost' } }),
  );
});
