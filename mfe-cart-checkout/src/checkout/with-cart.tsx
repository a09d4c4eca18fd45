import { useQueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Navigate } from '@haat/shared-contracts/browser/router';
import { orderLinkPath, type OrderLinkState } from '@haat/shared-contracts/guests/order-link';
import { dropDraft } from '@haat/shared-contracts/page/drafts';
import { PATHS } from '@haat/shared-contracts/paths';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { useEffect, useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { AlreadyOrdered } from '../cart/already-ordered';
import type { Cart, Line } from '../cart/cart';
import { EmptyCart } from '../cart/empty-cart';

/** What has been typed into the one-page checkout is kept under this name until the order is placed. */
export const CHECKOUT_DRAFT = 'checkout';

/** Shows the order whichever tab placed it, and has this tab's order lists and badge fetched again. */
function ToPlacedOrder({ orderId, linkKey }: { orderId: string; linkKey: string | undefined }): ReactNode {
  const queryClient = useQueryClient();
  useEffect(() => {
    dropDraft(CHECKOUT_DRAFT);
    void queryClient.invalidateQueries({ queryKey: ['orders'] }, { cancelRefetch: false });
  }, [queryClient]);
  if (!linkKey) return <Navigate to={PATHS.orderPlaced} replace />;
  const state: OrderLinkState = { key: linkKey, justPlaced: true };
  return <Navigate to={orderLinkPath(orderId)} state={state} replace />;
}

function ReportCheckout({ lines }: { lines: Line[] }): null {
  const [items] = useState(lines);
  useEffect(() => bus.publish('shopper:acted', { action: 'began-checkout', items }), [items]);
  return null;
}

interface WithCartProps {
  cart: Cart;
  sync: UseQueryResult<null>;
  /** Something else that the checkout needs has not come yet. */
  loading: boolean;
  children: ReactNode;
}

/** Shows its children while there is something to order, and leaves for the order's page once it is placed. */
export function WithCart({ cart, sync, loading, children }: WithCartProps): ReactNode {
  const { lines, placedOrderId, placedOrderKey } = cart;
  const [earlierOrderId] = useState(placedOrderId);
  const isEmpty = lines.length === 0;
  if (placedOrderId && placedOrderId !== earlierOrderId)
    return <ToPlacedOrder orderId={placedOrderId} linkKey={placedOrderKey} />;
  if (loading || (isEmpty && !sync.isFetched)) return <Loading />;
  // A failed save does not stop the order, which carries its own lines.
  if (isEmpty && sync.isError) return <LoadFailure query={sync} />;
  return (
    <>
      <AlreadyOrdered cart={cart} />
      {!isEmpty && <ReportCheckout lines={lines} />}
      {isEmpty ? <EmptyCart /> : children}
    </>
  );
}
