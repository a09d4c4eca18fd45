import { setOrderKey } from '@haat/shared-contracts/browser/http';
import { useLocation, useNavigate, useParams } from '@haat/shared-contracts/browser/router';
import { orderLinkPath, type OrderLinkState } from '@haat/shared-contracts/guests/order-link';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { CopyField } from '@haat/shared-ui/controls/copy-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useOrderDetails } from '@haat/shared-ui/orders/get-order';
import { OrderFrame } from '@haat/shared-ui/orders/order-view';
import { CircleCheck } from 'lucide-react';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { BuyerOrder } from './buyer-order';
import { readOrderKey, saveOrderKey } from './order-keys';

const BACK = { to: SHOP_PATH, label: 'Continue Shopping' };
const NOT_FOUND = 'Please open the whole link, from the mail or message about your order.';
/** Longer than any anchor of the page, such as the skip link's. */
const KEY_IN_HASH = /^#([\w-]{16,64})/;

function JustPlaced(): ReactNode {
  return (
    <div role="status" className="alert alert-success d-flex align-items-center gap-3">
      <CircleCheck size={32} className="flex-shrink-0" />
      <p className="mb-0">
        <strong className="d-block">Order Placed Successfully!</strong>
        Thank you. You pay when the parcel reaches you.
      </p>
    </div>
  );
}

function LinkedOrder({
  orderId,
  orderKey,
  justPlaced,
}: {
  orderId: string;
  orderKey?: string;
  justPlaced?: boolean;
}): ReactNode {
  // A layout effect runs before the queries start.
  useLayoutEffect(() => {
    setOrderKey(orderKey);
    return () => setOrderKey(undefined);
  }, [orderKey]);
  const query = useOrderDetails(`mfe-account ${orderKey ?? ''}`, orderId);
  // A mistyped link must not replace a key that works.
  const keyIsValid = Boolean(query.data);
  useEffect(() => {
    if (keyIsValid && orderKey) saveOrderKey(orderId, orderKey);
  }, [keyIsValid, orderId, orderKey]);
  // Router state outlives a reload, and the order may have been cancelled since.
  const isOpen = query.data ? STATUS_RULES[query.data.order.orderStatus].onItsWay : query.isPending;

  return (
    <OrderFrame
      query={query}
      back={BACK}
      notFound={NOT_FOUND}
      banner={justPlaced && isOpen && <JustPlaced />}
    >
      {(details) => (
        <BuyerOrder
          details={details}
          linkPanel={
            <Panel title="Keep This Link">
              <p className="text-body-secondary">
                It opens this page on any device. Anyone who has it can see and cancel your order.
              </p>
              <CopyField
                label="Link to this order"
                value={location.origin + orderLinkPath(orderId, orderKey)}
              />
            </Panel>
          }
        />
      )}
    </OrderFrame>
  );
}

/** An order, for whoever has its signed link. The key leaves the URL at once, so no later page's script finds it there. */
export default function OrderLinkPage(): ReactNode {
  const { orderId = '' } = useParams();
  const visit = useLocation();
  const navigate = useNavigate();
  const state = (visit.state ?? {}) as OrderLinkState;
  const [, linkKey] = KEY_IN_HASH.exec(visit.hash) ?? [];
  useEffect(() => {
    if (linkKey) void navigate(orderLinkPath(orderId), { replace: true, state: { key: linkKey } });
  }, [linkKey, orderId, navigate]);

  const key = linkKey ?? state.key ?? readOrderKey(orderId);
  return (
    <LinkedOrder key={`${orderId} ${key}`} orderId={orderId} orderKey={key} justPlaced={state.justPlaced} />
  );
}
