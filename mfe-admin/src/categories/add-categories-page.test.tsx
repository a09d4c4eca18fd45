import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { cleanup, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import AddCategoriesPage from './add-categories-page';

const FASHION = { _id: 'b'.repeat(24), name: 'Fashion', subCategories: [] };
const HOUSEHOLD = { _id: 'c'.repeat(24), name: 'Household', subCategories: [] };

test('a slow save clears what it saved, and keeps what was typed and chosen meanwhile', async () => {
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  const save = `POST /api/categories/${FASHION._id}`;
  const received = serve({
    'GET /api/categories': { data: [FASHION, HOUSEHOLD] },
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

test('a sub-category that was being typed comes back under its own category', async () => {
  serve({ 'GET /api/categories': { data: [FASHION, HOUSEHOLD] } });
  renderPage(<AddCategoriesPage />, { user: aUser({ isAdmin: true }) });
  await userEvent.selectOptions(await screen.findByLabelText('Category'), 'Household');
  await userEvent.type(screen.getByLabelText('Name'), 'Kettles');
  cleanup();

  renderPage(<AddCategoriesPage />, { user: aUser({ isAdmin: true }) });
  await screen.findByText('Household has none yet.');
  expect(screen.getByLabelText('Category')).toHaveValue(HOUSEHOLD._id);
  expect(screen.getByLabelText('Name')).toHaveValue('Kettles');
});

test("a sub-category's edit takes figures as they are typed, and says what it was based on", async () => {
  const saved = {
    name: 'Sarees',
    description: 'Six yards',
    tax: { hsn: '', rate: null, stepAbove: null, stepRate: null },
  };
  const received = serve({
    'GET /api/categories': { data: [{ ...FASHION, subCategories: [{ _id: 's1', ...saved }] }] },
    'PUT /api/sub-categories/s1': { msg: 'Updated' },
  });
  renderPage(<AddCategoriesPage />, { user: aUser({ isSuperAdmin: true }) });
  await userEvent.click(await screen.findByRole('button', { name: 'Edit Sarees' }));
  await userEvent.type(screen.getByLabelText('Tax Rate (%)'), '5%');
  await userEvent.type(screen.getByLabelText('Higher Rate Above (₹)'), '₹2,600');
  await userEvent.type(screen.getByLabelText('Higher Rate (%)'), '18 %{enter}');
  await waitFor(() =>
    expect(received.find(({ call }) => call.startsWith('PUT'))?.body).toMatchObject({
      tax: { rate: 5, stepAbove: 2600, stepRate: 18 },
      basedOn: saved,
    }),
  );
});
