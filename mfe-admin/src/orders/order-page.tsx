import { useParams } from '@haat/shared-contracts/browser/router';
import { Slot } from '@haat/shared-contracts/browser/slot';
import { changeOrderStatus, getOrderBuyer, recordReturn } from '@haat/shared-contracts/orders/calls';
import type { Campaign, Order } from '@haat/shared-contracts/orders/order';
import { PATHS } from '@haat/shared-contracts/paths';
import { listReturnRequests } from '@haat/shared-contracts/returns/calls';
import type { AdminOrderProps } from '@haat/shared-contracts/slots';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useOrderDetails } from '@haat/shared-ui/orders/get-order';
import { OrderDocuments } from '@haat/shared-ui/orders/order-documents';
import { OrderFrame, OrderView } from '@haat/shared-ui/orders/order-view';
import type { ReactNode } from 'react';
import { ParcelPanel } from '../couriers/parcel-panel';
import { CreditedInvoice } from '../invoices/credited-invoice';
import { HeldInvoice } from '../invoices/held-invoice';
import { RequestsPanel } from '../returns/requests-panel';
import { ChangeItems } from '../staff-orders/change-items';
import { UnplacedStock } from '../stock/unplaced-stock';
import { useMay } from '../use-may';
import { AddressPanel } from './address-panel';
import { BuyerPanel } from './buyer-panel';
import { ConfirmationPanel } from './confirmation-panel';
import { PrintSlips } from './print-slips';
import { ReturnPanel } from './return-panel';
import { StatusPanel } from './status-panel';

const BACK = { to: PATHS.manageOrders, label: 'Back to Manage Orders' };

function slotProps({ _id, orderStatus, orderBy }: Order): AdminOrderProps {
  return { orderId: _id, orderStatus, buyerId: orderBy._id };
}

function CampaignPanel({ source, medium, name }: Campaign): ReactNode {
  return (
    <Panel title="Came From">
      <DetailList
        details={{ Source: source, ...(medium && { Medium: medium }), ...(name && { Campaign: name }) }}
      />
    </Panel>
  );
}

export default function OrderPage(): ReactNode {
  const { orderId = '' } = useParams();
  const may = useMay();
  return (
    <OrderFrame query={useOrderDetails('mfe-admin', orderId)} back={BACK}>
      {(details) => (
        <OrderView
          key={orderId}
          details={details}
          actions={
            <div className="d-flex flex-wrap gap-2 mt-3">
              <PrintSlips ids={[details.order._id]} />
              <ChangeItems details={details} />
            </div>
          }
        >
          <HeldInvoice order={details.order} />
          <CreditedInvoice order={details.order} />
          <UnplacedStock productIds={details.order.products.map(({ _id }) => _id)} />
          {may(listReturnRequests) && <RequestsPanel order={details.order} />}
          {may(changeOrderStatus) && <StatusPanel details={details} />}
          <ConfirmationPanel order={details.order} />
          <ParcelPanel order={details.order} />
          {may(recordReturn) && <ReturnPanel details={details} />}
          <AddressPanel details={details} />
          {may(getOrderBuyer) && <BuyerPanel order={details.order} />}
          {details.order.campaign && <CampaignPanel {...details.order.campaign} />}
          <OrderDocuments order={details.order} />
          <Slot name="admin.order" props={slotProps(details.order)} />
        </OrderView>
      )}
    </OrderFrame>
  );
}
