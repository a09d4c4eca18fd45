import { Link } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import { productPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import type { Column } from '../lists/data-table';
import { Picture } from '../pictures/picture';
import { Price } from '../price';
import styles from './orders.module.css';
import { StatusBadge } from './status-badge';

function OrderLines({ order }: { order: Order }): ReactNode {
  return (
    <ul className={styles.lines}>
      {order.products.map((line) => (
        <li key={line.variant}>
          <Link to={productPath(line.categoryName, line._id)}>
            <Picture src={line.imageUrl} alt="" width={52} />
            <span>
              <span className={styles.title}>{line.title}</span>
              <span className="text-body-secondary">
                {line.count} × <Price rupees={line.price} />
              </span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function PlacedOn({ order }: { order: Order }): ReactNode {
  return (
    <time dateTime={order.createdAt} className="text-nowrap">
      {new Date(order.createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
    </time>
  );
}

/** The columns that a shopper's and a super admin's order tables share. `more` goes under an order's lines. */
export function orderColumns(more?: (order: Order) => ReactNode): Column<Order>[] {
  return [
    { header: 'Order ID', cell: (order) => <strong>{shortId(order._id)}</strong> },
    {
      header: 'Order Details',
      onPhone: 'lead',
      cell: (order) => (
        <>
          <OrderLines order={order} />
          {more?.(order)}
        </>
      ),
    },
    { header: 'Order Placed On', cell: (order) => <PlacedOn order={order} /> },
    { header: 'Order By', cell: (order) => <span className={styles.buyer}>{order.orderBy.username}</span> },
    {
      header: 'Total',
      align: 'end',
      cell: (order) => <Price rupees={order.grandTotal} className="fw-bold" />,
    },
    { header: 'Payment Type', cell: (order) => order.paymentType },
    { header: 'Order Status', cell: (order) => <StatusBadge status={order.orderStatus} /> },
  ];
}
