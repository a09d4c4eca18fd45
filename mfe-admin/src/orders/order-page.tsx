import { useParams } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { useOrderStory } from '@haat/shared-ui/orders/get-order';
import { OrderDocuments } from '@haat/shared-ui/orders/order-documents';
import { OrderFrame, OrderView } from '@haat/shared-ui/orders/order-view';
import type { ReactNode } from 'react';
import { HeldInvoice } from '../invoices/held-invoice';
import { UnplacedStock } from '../stock/unplaced-stock';
import { AddressPanel } from './address-panel';
import { BuyerPanel } from './buyer-panel';
import { PrintSlips } from './print-slips';
import { ReturnPanel } from './return-panel';
import { StatusPanel } from './status-panel';

const BACK = { to: PATHS.manageOrders, label: 'Back to Manage Orders' };

export default function OrderPage(): ReactNode {
  const { orderId = '' } = useParams();
  return (
    <OrderFrame query={useOrderStory('mfe-admin', orderId)} back={BACK}>
      {(story) => (
        <OrderView
          key={orderId}
          story={story}
          actions={
            <div className="mt-3">
              <PrintSlips ids={[story.order._id]} />
            </div>
          }
        >
          <HeldInvoice order={story.order} />
          <UnplacedStock productIds={story.order.products.map(({ _id }) => _id)} />
          <StatusPanel story={story} />
          <ReturnPanel story={story} />
          <AddressPanel story={story} />
          <BuyerPanel order={story.order} />
          <OrderDocuments order={story.order} />
        </OrderView>
      )}
    </OrderFrame>
  );
}
