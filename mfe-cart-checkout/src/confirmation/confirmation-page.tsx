import { Link, Navigate } from '@haat/shared-contracts/browser/router';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { orderPath, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { shortDate } from '@haat/shared-contracts/text/short-date';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { PageFrame } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { StatusBadge } from '@haat/shared-ui/orders/status-badge';
import { Price } from '@haat/shared-ui/price';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { readCart } from '../cart/cart-store';
import { useCartOwner } from '../cart/use-cart';
import { isCancelledOrRejected } from '../checkout/order-attempt';
import styles from './confirmation.module.css';
import { useOrder } from './get-order';

const PLACED = {
  heading: 'Order Placed Successfully!',
  text: 'Thank you. You pay when the parcel reaches you.',
};

/** The page can be opened again at any time, so the banner follows the order's current status. */
const BANNERS: Record<OrderStatus, { heading: string; text: string }> = {
  'Order Placed': PLACED,
  Processing: PLACED,
  Dispatched: PLACED,
  Delivered: { heading: 'Order Delivered', text: 'Thank you for shopping with us.' },
  Cancelled: {
    heading: 'Order Cancelled',
    text: 'This order is not on its way, and there is nothing to pay.',
  },
  Rejected: { heading: 'Order Rejected', text: 'The parcel was refused, and has gone back to the shop.' },
};

function Confirmation({ order }: { order: Order }): ReactNode {
  const { heading, text } = BANNERS[order.orderStatus];
  const calledOff = isCancelledOrRejected(order);
  const Icon = calledOff ? X : Check;
  return (
    <PageFrame width="narrow">
      <div className={calledOff ? `${styles.banner} ${styles.calledOff}` : styles.banner}>
        <span className={styles.tick}>
          <Icon size={36} strokeWidth={2.5} />
        </span>
        <h1>{heading}</h1>
        <p>{text}</p>
      </div>
      <Panel>
        <DetailList
          details={{
            'Order ID': (
              <Link to={orderPath(order._id)} className="fw-bold">
                {orderReference(order._id)}
              </Link>
            ),
            'Total Amount': <Price rupees={order.grandTotal} className="fw-bold" />,
            'Order Status': <StatusBadge status={order.orderStatus} />,
            'Payment Mode': 'Cash On Delivery',
            ...(order.deliveryDate &&
              BANNERS[order.orderStatus] === PLACED && { 'Expected By': shortDate(order.deliveryDate) }),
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
  const banner = query.data && BANNERS[query.data.orderStatus];
  usePageTitle(banner && banner !== PLACED ? banner.heading : 'Order Placed');
  if (query.data === undefined)
    return query.isError ? <LoadFailure query={query} heading="h1" /> : <Loading />;
  // The server would let a super admin read anyone's order.
  if (query.data?.orderBy._id !== buyerId) return <Navigate to={PATHS.myOrders} replace />;
  return <Confirmation order={query.data} />;
}

export default function ConfirmationPage(): ReactNode {
  const buyerId = useCartOwner();
  if (!buyerId) return <Loading />;
  const orderId = readCart(buyerId).placedOrderId;
  return orderId ? (
    <PlacedOrder buyerId={buyerId} orderId={orderId} />
  ) : (
    <Navigate to={PATHS.myOrders} replace />
  );
}
