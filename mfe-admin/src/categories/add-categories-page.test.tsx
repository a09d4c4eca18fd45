import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import AddCategoriesPage from './add-categories-page';

const FASHION = { _id: 'b'.repeat(24), name: 'Fashion', subCategories: [] };
const HOUSEHOLD = { _id: 'c'.repeat(24), name: 'Household', subCategories: [] };

test('a slow save clears what it saved, and keeps what was typed and chosen meanwhile', async () => {
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  const save = `POST /api/categories/${FASHION._id}`;
  const received = serve({
    'GET /api/categories/': { data: [FASHION, HOUSEHOLD] },
    [save]: () => held.then(() => ({ msg: 'Added' })),
  });
  renderPage(<AddCategoriesPage />, { user: aUser({ isAdmin: true }) });
  const name = await screen.findByLabelText('Name');
  await userEvent.type(name, 'Sarees');
  await userEvent.type(screen.getByLabelText('Description'), ' Six yards ');
  await userEvent.click(screen.getByRole('button', { name: 'Add Sub Category' }));
  await waitFor(() => expect(received.map(({ call }) => call)).toContain(save));

  await userEvent.selectOptions(screen.getByLabelText('Category'), 'Household');
  await userEvent.clear(name);
  await userEvent.type(name, 'Kettles');
  answer();
  await waitFor(() => expect(screen.getByLabelText('Description')).toHaveValue(''));
  expect(name).toHaveValue('Kettles');
  expect(screen.getByLabelText('Category')).toHaveValue(HOUSEHOLD._id);
});
