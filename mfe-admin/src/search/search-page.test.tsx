import { staleChanges } from '@haat/shared-contracts/api/stale';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import SearchPage from './search-page';

const REPORT = {
  days: 30,
  frequent: [{ words: 'kurta', count: 1200 }],
  foundNothing: [{ words: 'cloth bag', count: 1 }],
};

async function open() {
  const stored = { groups: [['matka', 'clay pot']] };
  serve({
    'GET /api/search/report': { data: REPORT },
    'GET /api/search/synonyms': () => ({ data: { ...stored } }),
    'PUT /api/search/synonyms': ({ body: { basedOn, groups } }) => {
      const changes = staleChanges(basedOn, stored);
      if (changes.length > 0) return { status: 409, msg: 'Changed', data: { reason: 'stale', changes } };
      stored.groups = groups;
      return { msg: 'Saved', data: { groups } };
    },
  });
  renderPage(<SearchPage />, { user: aUser({ isSuperAdmin: true }) });
  return { stored, editor: await screen.findByLabelText('Words that mean the same') };
}

const save = () => userEvent.click(screen.getByRole('button', { name: 'Save Synonyms' }));

test('lists the searches with their counts, and a link that tries each', async () => {
  await open();
  expect(await screen.findByRole('region', { name: 'Most Frequent' })).toHaveTextContent(
    'kurta1,200 searches',
  );
  const missed = within(screen.getByRole('region', { name: 'Found Nothing' }));
  expect(missed.getByRole('link', { name: 'Try cloth bag' })).toHaveAttribute('href', '/search?q=cloth+bag');
});

test('starts a group from a search that found nothing, and saves it once it has a second word', async () => {
  const { stored, editor } = await open();
  await userEvent.click(await screen.findByRole('button', { name: 'Add Synonym for cloth bag' }));
  expect(editor).toHaveFocus();
  await save();
  await screen.findByText('A group of synonyms needs at least two words or phrases: cloth bag');

  await userEvent.type(editor, 'jhola');
  await save();
  await waitFor(() =>
    expect(stored.groups).toEqual([
      ['matka', 'clay pot'],
      ['cloth bag', 'jhola'],
    ]),
  );
});

test("refuses to overwrite another admin's synonyms, and then keeps both", async () => {
  const { stored, editor } = await open();
  await userEvent.type(editor, '\nlota, jug');
  stored.groups = [...stored.groups, ['diya', 'oil lamp']];
  await save();
  await screen.findByText(/nothing was saved/);
  await waitFor(() => expect(editor).toHaveValue('matka, clay pot\ndiya, oil lamp\nlota, jug'));
  await save();
  await waitFor(() => expect(stored.groups).toHaveLength(3));
});
