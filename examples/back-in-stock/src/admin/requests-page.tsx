import { useQuery } from '@haat/shared-contracts/browser/query';
import { callService } from '@haat/shared-contracts/integrations/call-service';
import { editProductPath } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { DataTable, type Column } from '@haat/shared-ui/lists/data-table';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SERVICE, type Demand } from '../protocol';

const COLUMNS: Column<Demand>[] = [
  {
    header: 'Product',
    onPhone: 'lead',
    cell: ({ productId, title }) => <Link to={editProductPath(productId)}>{title}</Link>,
  },
  { header: 'Shoppers Waiting', align: 'end', cell: ({ shoppers }) => shoppers },
];

export default function RequestsPage(): ReactNode {
  const query = useQuery({
    queryKey: ['requests', SERVICE],
    queryFn: ({ signal }) => callService<Demand[]>(SERVICE, { url: 'demand', signal }),
  });
  return (
    <Page title="Back in Stock" description="Each shopper gets one mail when you restock." width="narrow">
      {!query.data && <Waiting query={query} />}
      {query.data?.length === 0 && <p>Nobody is waiting.</p>}
      {query.data?.[0] && (
        <DataTable
          label="Products"
          columns={COLUMNS}
          rows={query.data}
          keyOf={({ productId }) => productId}
        />
      )}
    </Page>
  );
}
