import { useParams } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { useOrderDetails } from '@haat/shared-ui/orders/get-order';
import { OrderFrame } from '@haat/shared-ui/orders/order-view';
import type { ReactNode } from 'react';
import { BuyerOrder } from './buyer-order';

const BACK = { to: PATHS.myOrders, label: 'Back to My Orders' };

export default function OrderPage(): ReactNode {
  const { orderId = '' } = useParams();
  return (
    <OrderFrame query={useOrderDetails('mfe-account', orderId)} back={BACK}>
      {(details) => <BuyerOrder key={orderId} details={details} />}
    </OrderFrame>
  );
}
