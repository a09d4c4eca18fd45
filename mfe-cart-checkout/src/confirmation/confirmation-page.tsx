import { Link, Navigate } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import { orderPath, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { Facts } from '@haat/shared-ui/layout/facts';
import { PageFrame } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { StatusBadge } from '@haat/shared-ui/orders/status-badge';
import { Price } from '@haat/shared-ui/price';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { readCart } from '../cart/cart-store';
import { useCartOwner } from '../cart/use-cart';
import styles from './confirmation.module.css';
import { useOrder } from './get-order';

function Confirmation({ order }: { order: Order }): ReactNode {
  return (
    <PageFrame width="narrow">
      <div className={styles.banner}>
        <span className={styles.tick}>
          <Check size={36} strokeWidth={2.5} />
        </span>
        <h1>Order Placed Successfully!</h1>
        <p>Thank you. You pay when the parcel reaches you.</p>
      </div>
      <Panel>
        <Facts
          facts={{
            'Order ID': (
              <Link to={orderPath(order._id)} className="fw-bold">
                {shortId(order._id)}
              </Link>
            ),
            'Total Amount': <Price rupees={order.grandTotal} className="fw-bold" />,
            'Order Status': <StatusBadge status={order.orderStatus} />,
            'Payment Mode': 'Cash On Delivery',
            'Deliver To': <AddressLines address={order.shippingAddress} />,
          }}
        />
      </Panel>
      <div className={styles.actions}>
        <Link to={SHOP_PATH} className="btn btn-primary">
          Continue Shopping
        </Link>
        <Link to={PATHS.myOrders} className="btn btn-outline-secondary">
          View My Orders
        </Link>
      </div>
    </PageFrame>
  );
}

function PlacedOrder({ buyerId, orderId }: { buyerId: string; orderId: string }): ReactNode {
  const query = useOrder(orderId);
  if (query.data === undefined)
    return query.isError ? <LoadFailure query={query} heading="h1" /> : <Loading />;
  // The server would let a super admin read anyone's order.
  if (query.data?.orderBy._id !== buyerId) return <Navigate to={PATHS.myOrders} replace />;
  return <Confirmation order={query.data} />;
}

export default function ConfirmationPage(): ReactNode {
  usePageTitle('Order Placed');
  const buyerId = useCartOwner();
  if (!buyerId) return <Loading />;
  const orderId = readCart(buyerId).placedOrderId;
  return orderId ? (
    <PlacedOrder buyerId={buyerId} orderId={orderId} />
  ) : (
    <Navigate to={PATHS.myOrders} replace />
  );
}
