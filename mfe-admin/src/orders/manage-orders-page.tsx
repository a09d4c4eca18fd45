import { changeOrderStatus } from '@haat/shared-contracts/orders/calls';
import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';
import { Link } from '@haat/shared-contracts/browser/router';
import { ORDERS_AT_ONCE } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import { enterOrder } from '@haat/shared-contracts/staff-orders/calls';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { orderColumns } from '@haat/shared-ui/orders/order-columns';
import { useKeepFocus } from '@haat/shared-ui/orders/use-keep-focus';
import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { NumbersToConfirm } from '../invoices/numbers-to-confirm';
import { UnplacedStock } from '../stock/unplaced-stock';
import { TablePage } from '../tables/table-page';
import { useSelection, type Selection } from '../tables/use-selection';
import { useMay } from '../use-may';
import { FilterBar } from './filter-bar';
import { isFiltered, useOrders } from './get-orders';
import { OrderSummary } from './order-summary';
import styles from './orders.module.css';
import { SelectionBar } from './selection-bar';
import { StatusControl } from './status-control';
import { StatusTabs } from './status-tabs';

function Tick({ id, selection: { ids, full, set } }: { id: string; selection: Selection }): ReactNode {
  const ticked = ids.includes(id);
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        className="form-check-input"
        aria-label={`Select order ${orderReference(id)}`}
        checked={ticked}
        disabled={full && !ticked}
        onChange={() => set(ticked ? ids.filter((other) => other !== id) : [...ids, id])}
      />
    </label>
  );
}

/** Without a selection, the list is only for reading. */
function columnsFor(selection?: Selection): Column<Order>[] {
  const columns = orderColumns({
    pathOf: manageOrderPath,
    beforeId: selection && ((order) => <Tick id={order._id} selection={selection} />),
    details: (order) => <OrderSummary order={order} />,
  });
  if (!selection) return columns;
  return [
    ...columns,
    { header: 'Actions', onPhone: 'foot', cell: (order) => <StatusControl order={order} /> },
  ];
}

export default function ManageOrdersPage(): ReactNode {
  const list = useOrders();
  const may = useMay();
  const selection = useSelection(list.items, JSON.stringify(list.filters), ORDERS_AT_ONCE);
  const filtered = isFiltered(list.filters);
  const mayChange = may(changeOrderStatus);
  useKeepFocus();
  return (
    <div className={styles.desk}>
      <TablePage
        noun="Orders"
        searchPlaceholder="Search Your Orders"
        list={list}
        action={
          may(enterOrder) && (
            <Link to={ADMIN_PATHS.newOrder} className="btn btn-primary text-nowrap">
              New Order
            </Link>
          )
        }
        filtered={filtered}
        filters={
          <>
            <NumbersToConfirm />
            <UnplacedStock />
            <StatusTabs filters={list.filters} total={list.total} />
            <FilterBar filters={list.filters} />
            {mayChange && <SelectionBar orders={list.items} selection={selection} />}
          </>
        }
        columns={columnsFor(mayChange ? selection : undefined)}
        empty={{
          icon: PackageOpen,
          title: 'No Products',
          text: filtered ? 'No order matches these filters.' : 'There are no orders yet.',
        }}
      />
    </div>
  );
}
