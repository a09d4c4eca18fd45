import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { confirmOrder, getOrderConfirmation } from '@haat/shared-contracts/confirmations/calls';
import type { OrderConfirmation } from '@haat/shared-contracts/confirmations/confirmation';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { manageOrderPath } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { CopyField } from '@haat/shared-ui/controls/copy-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { When } from '@haat/shared-ui/when';
import { CircleCheck, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '../use-may';
import { useOrderChange } from './change-order';
import { whatsAppLink } from './whatsapp-link';

function Confirmation({ order, confirmation }: { order: Order; confirmation: OrderConfirmation }): ReactNode {
  const { confirmed, confirmedAt, confirmedBy, repeatOf } = confirmation;
  const mark = useOrderChange('Unable to mark the order', () =>
    callApi(confirmOrder, {
      params: { orderId: order._id },
      body: { confirmed: !confirmed },
      basedOn: { confirmed },
    }),
  );
  const isOpen = STATUS_RULES[order.orderStatus].onItsWay;
  const link = !confirmed && whatsAppLink(order, shopFacts().store.name);
  if (!isOpen && !confirmed) return null;
  return (
    <Panel title="Confirmation">
      {repeatOf && (
        <p className="alert alert-warning">
          This may be a repeat of order <Link to={manageOrderPath(repeatOf)}>{orderReference(repeatOf)}</Link>
          : the same goods were ordered for the same mobile number within a day.
        </p>
      )}
      {confirmedAt ? (
        <p className="d-flex gap-2 text-break mb-0">
          <CircleCheck size={20} className="flex-shrink-0" />
          <span>
            Confirmed by {confirmedBy ?? 'a one-time code'}, <When at={confirmedAt} />
          </span>
        </p>
      ) : (
        <p className="text-body-secondary mb-0">The buyer has not confirmed this order.</p>
      )}
      {isOpen && (
        <div className="d-flex flex-wrap gap-2 mt-3">
          {link && (
            <a href={link} target="_blank" rel="noreferrer" className="btn btn-outline-primary">
              <MessageCircle size={18} />
              Confirm on WhatsApp
            </a>
          )}
          <BusyButton variant="outline-secondary" busy={mark.isPending} onClick={() => mark.mutate()}>
            {confirmed ? 'Remove Mark' : 'Mark Confirmed'}
          </BusyButton>
        </div>
      )}
    </Panel>
  );
}

function GuestPanel({ email, link }: NonNullable<OrderConfirmation['guest']>): ReactNode {
  return (
    <Panel title="Ordered Without an Account">
      <p className="text-body-secondary text-break">
        {email ? `Mail goes to ${email}.` : 'No e-mail was given.'} This link shows and cancels the order, so
        give it only to the buyer.
      </p>
      <CopyField label="The buyer's link" value={link} />
    </Panel>
  );
}

export function ConfirmationPanel({ order }: { order: Order }): ReactNode {
  const query = useQuery({
    queryKey: ['orders', 'mfe-admin', 'confirmation', order._id],
    queryFn: async ({ signal }) =>
      (await callApi(getOrderConfirmation, { params: { orderId: order._id }, signal }))?.data ?? null,
    enabled: useMay()(getOrderConfirmation),
    gcTime: 0,
  });
  if (!query.data) {
    return (
      query.isError && (
        <Panel title="Confirmation">
          <LoadFailure query={query} />
        </Panel>
      )
    );
  }
  return (
    <>
      <Confirmation order={order} confirmation={query.data} />
      {query.data.guest && <GuestPanel {...query.data.guest} />}
    </>
  );
}
