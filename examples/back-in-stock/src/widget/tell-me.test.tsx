import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import TellMe from './tell-me';

test('asks the service for the chosen variant', async () => {
  const received = serve({ 'PUT /api/apps/back-in-stock/requests': {} });
  renderPage(<TellMe productId="kurta" variantId="medium" />, { user: aUser() });
  await userEvent.click(screen.getByRole('button'));
  await screen.findByText('We will write to shopper@example.in.');
  expect(received).toMatchObject([{ body: { productId: 'kurta', variantId: 'medium' } }]);
});

test('sends a visitor to log in', async () => {
  renderPage(<TellMe productId="kurta" />);
  await userEvent.click(screen.getByRole('link'));
  expect(screen.getByText('Went to /users/login')).toBeInTheDocument();
});
