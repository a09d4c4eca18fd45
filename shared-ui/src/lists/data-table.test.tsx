import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { serve } from '../testing/stand-in-server';
import { renderPage } from '../testing/stand-in-shell';
import { PagedTable } from './data-table';
import { usePagedList } from './use-paged-list';

function Rows() {
  const list = usePagedList({
    queryKey: ['rows'],
    getPage: () => callAsVisitor<ListReply<{ _id: string }>>({ url: '/rows' }),
  });
  return (
    <>
      <button onClick={() => void list.query.refetch()}>Reload</button>
      <PagedTable
        label="Rows"
        columns={[{ header: 'Id', cell: (row) => row._id }]}
        list={list}
        empty="None"
      />
    </>
  );
}

const serveRow = (_id: string) => serve({ 'GET /rows': { data: [{ _id }], total: 1, nextCursor: null } });

test('a failed reload keeps the rows, says so, and offers Retry', async () => {
  serveRow('old');
  renderPage(<Rows />);
  await screen.findByText('old');
  serve({ 'GET /rows': { status: 500 } });
  await userEvent.click(screen.getByRole('button', { name: 'Reload' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('may be out of date');
  expect(screen.getByText('old')).toBeVisible();

  serveRow('new');
  await userEvent.click(screen.getByRole('button', { name: 'Retry' }));
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
  expect(screen.getByText('new')).toBeVisible();
});
