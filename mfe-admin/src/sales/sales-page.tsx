import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { deleteSale, listSales } from '@haat/shared-contracts/sales/calls';
import type { Sale } from '@haat/shared-contracts/sales/sale';
import { counted } from '@haat/shared-contracts/text/counted';
import { Page } from '@haat/shared-ui/layout/page';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { BadgePercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { actionsColumn } from '../tables/row-parts';
import { useRowDeletion, type RowToDelete } from '../tables/use-row-deletion';
import { useRowEditor } from '../tables/use-row-editor';
import { useChange } from '../use-change';
import { periodOf, StateBadge } from './promotion-parts';
import styles from './promotions.module.css';
import { SaleForm } from './sale-form';

function goodsOf({ category, subCategory, collection, products }: Sale): ReactNode {
  if (products.length > 0) return counted(products.length, 'product');
  const group = category ?? subCategory ?? collection;
  if (group) return <span className={styles.name}>{group.name}</span>;
  return <span className="text-danger">Nothing: its category or collection was deleted</span>;
}

const COLUMNS: Column<Sale>[] = [
  { header: 'Sale', onPhone: 'lead', cell: ({ title }) => <strong className={styles.name}>{title}</strong> },
  { header: 'Cut', cell: ({ percentOff }) => `${percentOff}% off` },
  { header: 'Applies To', cell: goodsOf },
  { header: 'Days', cell: periodOf },
  { header: 'State', cell: ({ state }) => <StateBadge state={state} /> },
];

export default function SalesPage(): ReactNode {
  const query = useQuery({
    queryKey: ['products', 'mfe-admin', 'sales'],
    queryFn: async ({ signal }) => (await callApi(listSales, { signal }))?.data ?? [],
  });
  const editor = useRowEditor('Sale', (id, close) => (
    <SaleForm sale={query.data?.find(({ _id }) => _id === id)} onSaved={close} />
  ));
  const deletion = useRowDeletion(
    'Sale',
    useChange({
      send: ({ id, basedOn }: RowToDelete) => callApi(deleteSale, { params: { saleId: id }, basedOn }),
      topics: ['products'],
      failureNotice: true,
    }),
  );
  const actions = actionsColumn(({ _id, title, endsOn, state }: Sale) => (
    <>
      {editor.editButton(_id, title)}
      {deletion.button({
        id: _id,
        name: title,
        basedOn: { title, endsOn },
        note: state === 'running' ? 'Its prices end at once.' : undefined,
      })}
    </>
  ));
  return (
    <Page
      title="Sales"
      description="A sale starts and ends by itself. Where two cover a product, only the deeper cut applies."
      aside={editor.addButton}
    >
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && (
        <EmptyState
          icon={BadgePercent}
          title="No Sales"
          text="Cut the prices of a category, a collection or a few products for some days."
        />
      )}
      {query.data?.[0] && (
        <DataTable label="Sales" columns={[...COLUMNS, actions]} rows={query.data} keyOf={({ _id }) => _id} />
      )}
      {editor.drawer}
      {deletion.dialog}
    </Page>
  );
}
