import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { blockBuyer, getOrderBuyer, unblockBuyer } from '@haat/shared-contracts/orders/calls';
import type { OrderBuyer } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';
import { counted } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useState, type ReactNode } from 'react';
import { buyerPath } from '../buyers/buyer-path';
import { BuyerWarningText } from './buyer-warning';
import { useOrderChange } from './change-order';

function consequences({ inShop, withCourier }: OrderBuyer): string {
  return [
    'No order will be taken from this account, or from another that uses its mobile number.',
    inShop > 0
      ? `${counted(inShop, 'open order')} will be cancelled and restocked.`
      : 'There is no order to cancel.',
    withCourier > 0
      ? `${counted(withCourier, 'parcel')} with the courier will stay Dispatched, until you record a delivery or a rejection.`
      : '',
  ].join(' ');
}

function BuyerRecord({ order: { orderBy }, buyer }: { order: Order; buyer: OrderBuyer }): ReactNode {
  const { rejectedParcels, blockedAccount, blockable, inShop, withCourier } = buyer;
  const [asking, setAsking] = useState(false);
  const block = useOrderChange('Unable to block the buyer', () =>
    callApi(blockBuyer, {
      params: { userId: orderBy._id },
      basedOn: { blocked: false, inShop, withCourier },
    }),
  );
  const unblock = useOrderChange('Unable to unblock the buyer', (userId: string) =>
    callApi(unblockBuyer, { params: { userId }, basedOn: { blocked: true } }),
  );
  const isOwnBlock = blockedAccount?._id === orderBy._id;
  return (
    <>
      {rejectedParcels > 0 || blockedAccount ? (
        <BuyerWarningText rejectedParcels={rejectedParcels} blocked={blockedAccount !== null} />
      ) : (
        <p className="text-body-secondary mb-0">No rejected parcels, by account or by mobile number.</p>
      )}
      {blockedAccount && !isOwnBlock && (
        <p className="text-body-secondary mt-2 mb-0">
          This mobile number was blocked with the account of {blockedAccount.username}.
        </p>
      )}
      <div className="d-flex flex-wrap gap-2 mt-3">
        {blockedAccount && (
          <BusyButton
            variant="outline-secondary"
            className="text-break"
            busy={unblock.isPending}
            onClick={() => unblock.mutate(blockedAccount._id)}
          >
            Unblock {blockedAccount.username}
          </BusyButton>
        )}
        {blockable && !isOwnBlock && (
          <BusyButton variant="outline-secondary" busy={block.isPending} onClick={() => setAsking(true)}>
            Block Buyer
          </BusyButton>
        )}
      </div>
      <ConfirmDialog
        open={asking}
        title={`Block ${orderBy.username}?`}
        text={consequences(buyer)}
        confirmLabel="Block"
        onCancel={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          block.mutate();
        }}
      />
    </>
  );
}

export function BuyerPanel({ order }: { order: Order }): ReactNode {
  const query = useQuery({
    queryKey: ['orders', 'mfe-admin', 'buyer', order._id],
    queryFn: async ({ signal }) =>
      (await callApi(getOrderBuyer, { params: { orderId: order._id }, signal }))?.data ?? null,
    gcTime: 0,
  });
  return (
    <Panel title="Buyer">
      <p className="fw-bold text-break mb-1">
        <Link to={buyerPath(order.orderBy._id)}>{order.orderBy.username}</Link>
      </p>
      {query.data && <BuyerRecord order={order} buyer={query.data} />}
      {!query.data && <Waiting query={query} compact />}
    </Panel>
  );
}
