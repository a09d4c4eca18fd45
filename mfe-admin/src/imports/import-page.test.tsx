import type { Import, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { PATHS } from '@haat/shared-contracts/paths';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser, renderPage } from '@haat/shared-ui/testing/stand-in-shell';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ImportPage from './import-page';

const ID = 'a'.repeat(24);
const URL = `/api/imports/${ID}`;
const NONE = { count: 0, first: [] };

function aJob(report: Partial<ImportReport>): Import {
  const tallies = {
    added: NONE,
    changed: NONE,
    unchanged: NONE,
    newCategories: NONE,
    skipped: NONE,
    notes: NONE,
    problems: NONE,
  };
  const columns = {
    headers: ['Title', 'Price', 'Selling Price'],
    columns: {},
    unreadColumns: [],
    candidates: {},
  };
  return {
    _id: ID,
    fileName: 'goods.csv',
    status: 'checked',
    options: {},
    progress: null,
    failure: null,
    report: {
      format: 'haat',
      priceBasis: null,
      changedFields: [],
      addedVariants: 0,
      version: 'v1',
      ...columns,
      ...tallies,
      ...report,
    },
  };
}

function open(job: Import, answers: Parameters<typeof serve>[0] = {}) {
  const received = serve({
    'GET /api/categories': { data: [] },
    [`GET ${URL}`]: () => ({ data: job }),
    ...answers,
  });
  renderPage(<ImportPage />, {
    user: aUser({ isAdmin: true, isSuperAdmin: true }),
    route: PATHS.importProducts,
    url: `${PATHS.importProducts}?import=${ID}`,
  });
  return (call: string) => received.find((request) => request.call === call);
}

test('sends the answers to its questions, and a stock as people type it', async () => {
  const problem = { row: 1, column: null, text: 'Which column?', option: 'map' as const };
  const job = aJob({
    candidates: { price: ['Price', 'Selling Price'] },
    problems: { count: 1, first: [problem] },
  });
  const sent = open(job, { [`POST ${URL}/check`]: { data: job } });
  await userEvent.selectOptions(await screen.findByLabelText('Price'), 'Selling Price');
  await userEvent.selectOptions(screen.getByLabelText("The File's Prices"), 'Include tax');
  await userEvent.type(screen.getByLabelText('Default Stock'), '2,600');
  await userEvent.click(screen.getByRole('button', { name: 'Update Preview' }));
  await waitFor(() =>
    expect(sent(`POST ${URL}/check`)?.body).toMatchObject({
      stock: 2600,
      pricesIncludeTax: true,
      map: { price: 'Selling Price' },
    }),
  );
});

test('applies the preview that it shows, and finds the result after a lost reply', async () => {
  const line = {
    row: 2,
    title: 'Steel Kettle',
    detail: '',
    changes: ['Title: "Steel Kettle" → "Plastic Mug"'],
  };
  const job = aJob({ changed: { count: 1, first: [line] }, unreadColumns: ['Godown'] });
  const sent = open(job, {
    [`POST ${URL}/apply`]: () => {
      job.status = 'imported';
      return 'no reply';
    },
    [`GET ${URL}`]: () => ({ data: { ...job } }),
  });
  expect(await screen.findByText(/Plastic Mug/)).toBeVisible();
  expect(screen.getByText('Columns not read: Godown.')).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Import 1 Product' }));
  expect(await screen.findByText('Imported.')).toBeVisible();
  expect(sent(`POST ${URL}/apply`)?.body).toMatchObject({ basedOn: { report: { version: 'v1' } } });
});

test("hands the preview's options on to a mended file", async () => {
  const job = aJob({});
  const sent = open(job, { 'POST /api/imports': { data: job } });
  await userEvent.click(await screen.findByRole('link', { name: 'Choose Another File' }));
  await userEvent.upload(screen.getByLabelText('Spreadsheet'), new File(['Title'], 'mended.csv'));
  await waitFor(() => expect(sent('POST /api/imports')?.params).toEqual({ optionsFrom: ID }));
});
