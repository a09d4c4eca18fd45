import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen } from '@testing-library/react';
import UploadProductPage from './upload-product-page';

test('says that a draft does not go on sale, and starts as no draft', async () => {
  serve({
    'GET /api/categories': { data: [{ _id: 'c'.repeat(24), name: 'Household', subCategories: [] }] },
  });
  renderPage(<UploadProductPage />, { user: aUser({ isAdmin: true }) });
  expect(await screen.findByRole('checkbox', { name: /Keep as a draft/ })).not.toBeChecked();
  expect(screen.getByText(/goes on sale/)).toHaveTextContent('unless you keep it as a draft');
});
