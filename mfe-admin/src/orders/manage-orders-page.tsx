import type { Order } from '@haat/shared-contracts/entities';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { orderColumns } from '@haat/shared-ui/orders/order-columns';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { TablePage } from '../tables/table-page';
import { useOrders } from './get-orders';
import styles from './orders.module.css';
import { StatusControl } from './status-control';

const COLUMNS: Column<Order>[] = [
  ...orderColumns((order) => (
    <div className={styles.shipTo}>
      <AddressLines address={order.shippingAddress} />
    </div>
  )),
  { header: 'Actions', onPhone: 'foot', cell: (order) => <StatusControl order={order} /> },
];

export default function ManageOrdersPage(): ReactNode {
  return (
    <TablePage
      noun="Orders"
      searchPlaceholder="Search Your Orders"
      list={useOrders()}
      columns={COLUMNS}
      empty={{ icon: PackageOpen, title: 'No Products', text: 'There are no orders yet.' }}
    />
  );
}
