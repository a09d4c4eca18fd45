import type { Address } from '@haat/shared-contracts/addresses/address';
import { getMyAddress } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, useQueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Navigate } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Banknote } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { AlreadyOrdered } from '../cart/already-ordered';
import type { Cart } from '../cart/cart';
import { EmptyCart } from '../cart/empty-cart';
import { checkLines } from '../cart/line-problems';
import { useCart, useCartOwner } from '../cart/use-cart';
import { useCartSync } from '../saved-cart/use-cart-sync';
import { Summary, WithSummary } from '../summary/summary';
import styles from './checkout.module.css';
import { ItemsPanel } from './items-panel';
import { OrderButton } from './order-button';
import { ShippingPanel } from './shipping-panel';

function PaymentPanel(): ReactNode {
  return (
    <Panel title="Payment Type">
      <div className={styles.payment}>
        <Banknote size={28} strokeWidth={1.5} />
        <div>
          <strong>Cash On Delivery</strong>
          <p>Pay when your order reaches you.</p>
        </div>
      </div>
    </Panel>
  );
}

interface ReviewProps {
  buyerId: string;
  cart: Cart;
  address: UseQueryResult<Address | null>;
}

function Review({ buyerId, cart, address }: ReviewProps): ReactNode {
  const lines = checkLines(cart);
  const [items] = useState(cart.lines);
  useEffect(() => bus.publish('shopper:acted', { action: 'began-checkout', items }), [items]);
  return (
    <WithSummary>
      <div className={styles.steps}>
        <ShippingPanel query={address} />
        <ItemsPanel lines={lines} />
        <PaymentPanel />
      </div>
      <Summary lines={lines}>
        <OrderButton buyerId={buyerId} cart={cart} address={address.data} />
      </Summary>
    </WithSummary>
  );
}

/** Shows the order whichever tab placed it, and has this tab's order lists and badge fetched again. */
function ToConfirmation(): ReactNode {
  const queryClient = useQueryClient();
  useEffect(
    () => void queryClient.invalidateQueries({ queryKey: ['orders'] }, { cancelRefetch: false }),
    [queryClient],
  );
  return <Navigate to={PATHS.orderPlaced} replace />;
}

function Checkout({ buyerId }: { buyerId: string }): ReactNode {
  const cart = useCart(buyerId);
  const sync = useCartSync(buyerId, { alwaysSave: true });
  const address = useQuery({
    queryKey: ['address', 'mfe-cart-checkout'],
    queryFn: async () => (await callApi(getMyAddress))?.data ?? null,
    // Never cached, so the checkout does not open on an address that has just been edited.
    gcTime: 0,
  });
  const [earlierOrderId] = useState(cart.placedOrderId);

  if (cart.placedOrderId && cart.placedOrderId !== earlierOrderId) return <ToConfirmation />;
  if (!sync.isFetched || !address.isFetched) return <Loading />;
  // A failed save does not stop the order, which carries its own lines.
  if (cart.lines.length === 0 && sync.isError) return <LoadFailure query={sync} />;
  return (
    <>
      <AlreadyOrdered cart={cart} />
      {cart.lines.length === 0 ? <EmptyCart /> : <Review buyerId={buyerId} cart={cart} address={address} />}
    </>
  );
}

export default function CheckoutPage(): ReactNode {
  const buyerId = useCartOwner();
  return (
    <Page title="Checkout" back={{ to: PATHS.cart, label: 'Back to cart' }}>
      {buyerId && <Checkout key={buyerId} buyerId={buyerId} />}
    </Page>
  );
}
