import { Link } from '@haat/shared-contracts/browser/router';
import { formatRupees } from '@haat/shared-contracts/money';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order } from '@haat/shared-contracts/orders/order';
import { PARCEL_STATE_NAMES } from '@haat/shared-contracts/orders/parcel-state';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { ReactNode } from 'react';
import type { Column } from '../lists/data-table';
import { Price } from '../price';
import { OrderLines } from './order-lines';
import styles from './orders.module.css';
import { StatusBadge } from './status-badge';

function PlacedOn({ order }: { order: Order }): ReactNode {
  return (
    <time dateTime={order.createdAt} className="text-nowrap">
      {new Date(order.createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
    </time>
  );
}

function Status({ order: { orderStatus, parcelState } }: { order: Order }): ReactNode {
  const badge = <StatusBadge status={orderStatus} />;
  if (!parcelState) return badge;
  return (
    <div>
      {badge} <span className={styles.returned}>{PARCEL_STATE_NAMES[parcelState]}</span>
    </div>
  );
}

interface OrderColumnOptions {
  /** Where an order's id leads. */
  pathOf: (orderId: string) => string;
  beforeId?: (order: Order) => ReactNode;
  /** Replaces the list of its lines. */
  details?: (order: Order) => ReactNode;
}

/** The columns that a shopper's and a super admin's order tables share. */
export function orderColumns({ pathOf, beforeId, details }: OrderColumnOptions): Column<Order>[] {
  return [
    {
      header: 'Order ID',
      cell: (order) => (
        <div className={styles.id}>
          {beforeId?.(order)}
          <Link to={pathOf(order._id)}>{orderReference(order._id)}</Link>
        </div>
      ),
    },
    {
      header: 'Order Details',
      onPhone: 'lead',
      cell: details ?? ((order) => <OrderLines order={order} />),
    },
    { header: 'Order Placed On', cell: (order) => <PlacedOn order={order} /> },
    { header: 'Order By', cell: (order) => <span className={styles.buyer}>{order.orderBy.username}</span> },
    {
      header: 'Total',
      align: 'end',
      cell: (order) => <Price rupees={order.grandTotal} className="fw-bold" />,
    },
    {
      header: 'Payment Type',
      cell: (order) =>
        order.exchange ? `Exchange, ${formatRupees(cashToCollect(order))} due` : order.paymentType,
    },
    { header: 'Order Status', cell: (order) => <Status order={order} /> },
  ];
}
