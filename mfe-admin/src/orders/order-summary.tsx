import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { OrderLines } from '@haat/shared-ui/orders/order-lines';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BuyerWarningText } from './buyer-warning';
import { OrderMarks } from './order-marks';
import styles from './order-summary.module.css';

/** An order's lines and address. On a wide screen it is two short lines until it is opened. */
export function OrderSummary({ order }: { order: Order }): ReactNode {
  const [open, setOpen] = useState(false);
  const others = order.products.length - 1;
  return (
    <div className={styles.summary} data-open={open}>
      <OrderLines order={order} />
      <div className={styles.shipTo}>
        <AddressLines address={order.shippingAddress} />
      </div>
      <OrderMarks order={order} />
      {order.buyerWarning && <BuyerWarningText {...order.buyerWarning} />}
      <button type="button" aria-expanded={open} className={styles.toggle} onClick={() => setOpen(!open)}>
        {others > 0 && !open && `+${others}`}
        <span className="visually-hidden"> Lines and address of order {orderReference(order._id)}</span>
        <ChevronDown size={16} />
      </button>
    </div>
  );
}
