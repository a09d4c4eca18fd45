import { callApi } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import { deleteCollection } from '@haat/shared-contracts/collections/calls';
import type { FullCollection } from '@haat/shared-contracts/collections/collection';
import { formatRupees } from '@haat/shared-contracts/money';
import { collectionPath } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { actionsColumn } from '../tables/row-parts';
import { useRowDeletion, type RowToDelete } from '../tables/use-row-deletion';
import { useRowEditor } from '../tables/use-row-editor';
import { useChange } from '../use-change';
import { CollectionForm } from './collection-form';
import { useCollections } from './get-collections';

function contentsOf({ products, tags, brand, maxPrice }: FullCollection): string {
  if (products.length > 0) return `${products.length} picked by hand`;
  return [tags, brand, maxPrice && `Up to ${formatRupees(maxPrice)}`].filter(Boolean).join(' · ');
}

const COLUMNS: Column<FullCollection>[] = [
  {
    header: 'Collection',
    onPhone: 'lead',
    cell: ({ title, slug }) => (
      <Link to={collectionPath(slug)} className="d-block py-3 fw-bold text-break">
        {title}
      </Link>
    ),
  },
  { header: 'Holds', cell: contentsOf },
];

export default function CollectionsPage(): ReactNode {
  const query = useCollections();
  const editor = useRowEditor('Collection', (id, close) => (
    <CollectionForm collection={query.data?.find(({ _id }) => _id === id)} onSaved={close} />
  ));
  const deletion = useRowDeletion(
    'Collection',
    useChange({
      send: ({ id, basedOn }: RowToDelete) =>
        callApi(deleteCollection, { params: { collectionId: id }, basedOn }),
      topics: ['products'],
      failureNotice: true,
    }),
  );
  const actions = actionsColumn(({ _id, title }: FullCollection) => (
    <>
      {editor.editButton(_id, title)}
      {deletion.button({ id: _id, name: title, basedOn: { title } })}
    </>
  ));
  return (
    <Page
      title="Collections"
      description="Each has a page of its own, and can be a row of the home page."
      width="medium"
      aside={editor.addButton}
    >
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && (
        <EmptyState
          icon={Tags}
          title="No Collections"
          text="Gather goods for a festival, a sale or a gift."
        />
      )}
      {query.data?.[0] && (
        <DataTable
          label="Collections"
          columns={[...COLUMNS, actions]}
          rows={query.data}
          keyOf={({ _id }) => _id}
        />
      )}
      {editor.drawer}
      {deletion.dialog}
    </Page>
  );
}
