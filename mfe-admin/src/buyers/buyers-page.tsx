import { callApi } from '@haat/shared-contracts/browser/http';
import { Link } from '@haat/shared-contracts/browser/router';
import type { Buyer } from '@haat/shared-contracts/buyers/buyer';
import { listBuyers } from '@haat/shared-contracts/buyers/calls';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Price } from '@haat/shared-ui/price';
import { When } from '@haat/shared-ui/when';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { BuyerWarningText } from '../orders/buyer-warning';
import { TablePage } from '../tables/table-page';
import { useSearchedList } from '../tables/use-searched-list';
import { buyerPath } from './buyer-path';
import styles from './buyers.module.css';

function BuyerName(buyer: Buyer): ReactNode {
  return (
    <div className={styles.name}>
      <Link to={buyerPath(buyer._id)}>{buyer.name}</Link>
      <small>{buyer.hasAccount ? buyer.email.toLowerCase() : 'No account'}</small>
      {(buyer.rejectedParcels > 0 || buyer.blocked) && <BuyerWarningText {...buyer} />}
    </div>
  );
}

const COLUMNS: Column<Buyer>[] = [
  { header: 'Buyer', onPhone: 'lead', cell: (buyer) => <BuyerName {...buyer} /> },
  { header: 'Mobile', cell: ({ address }) => address?.mobile },
  { header: 'City', cell: ({ address }) => <span className="text-break">{address?.city}</span> },
  { header: 'Last Order', cell: ({ lastOrderAt }) => lastOrderAt && <When at={lastOrderAt} /> },
  { header: 'Orders', align: 'end', cell: ({ orders }) => orders.toLocaleString('en-IN') },
  { header: 'Spend', align: 'end', cell: ({ spend }) => <Price rupees={spend} className="fw-bold" /> },
];

export default function BuyersPage(): ReactNode {
  const list = useSearchedList({
    // A change to an order changes its buyer's figures.
    topic: 'orders',
    getPage: (query, signal) => callApi(listBuyers, { query, signal }),
    filters: { list: 'buyers' },
  });
  return (
    <TablePage
      noun="Buyers"
      title="Buyers"
      searchPlaceholder="Name, e-mail or mobile"
      list={list}
      columns={COLUMNS}
      empty={{ icon: UsersRound, title: 'No Buyers Found', text: 'People show here once they order.' }}
    />
  );
}
