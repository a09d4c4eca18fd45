import { callApi } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import { deleteCollection } from '@haat/shared-contracts/collections/calls';
import type { FullCollection } from '@haat/shared-contracts/collections/collection';
import { formatRupees } from '@haat/shared-contracts/money';
import { collectionPath } from '@haat/shared-contracts/paths';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Drawer } from '@haat/shared-ui/layout/drawer';
import { Page } from '@haat/shared-ui/layout/page';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Pencil, Plus, Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { actionsColumn } from '../tables/row-parts';
import { useRowDeletion, type RowToDelete } from '../tables/use-row-deletion';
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
  // The drawer keeps its collection while it slides out.
  const [editing, setEditing] = useState<{ open: boolean; id?: string }>({ open: false });
  const close = (): void => setEditing({ ...editing, open: false });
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
      <IconButton
        icon={Pencil}
        label={`Edit ${title}`}
        tooltip="Edit"
        onClick={() => setEditing({ open: true, id: _id })}
      />
      {deletion.button({ id: _id, name: title, basedOn: { title } })}
    </>
  ));
  const add = (
    <button type="button" className="btn btn-primary" onClick={() => setEditing({ open: true })}>
      <Plus size={18} /> Add Collection
    </button>
  );
  return (
    <Page
      title="Collections"
      description="Each has a page of its own, and can be a row of the home page."
      width="medium"
      aside={add}
    >
      {!query.data && (query.isError ? <LoadFailure query={query} /> : <Loading />)}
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
      <Drawer
        title={editing.id ? 'Edit Collection' : 'Add Collection'}
        side="end"
        width="28rem"
        open={editing.open}
        onClose={close}
      >
        <CollectionForm
          key={editing.id}
          collection={query.data?.find(({ _id }) => _id === editing.id)}
          onSaved={close}
        />
      </Drawer>
      {deletion.dialog}
    </Page>
  );
}
