import { useQueryClient, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Link, Navigate } from '@haat/shared-contracts/browser/router';
import type { Address } from '@haat/shared-contracts/entities';
import { PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Banknote } from 'lucide-react';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { bus } from '../bus';
import type { Cart } from '../cart/cart';
import { EmptyCart } from '../cart/empty-cart';
import { checkLines } from '../cart/line-problems';
import { useCart, useCartOwner } from '../cart/use-cart';
import { useCartSync } from '../saved-cart/use-cart-sync';
import { Summary, WithSummary } from '../summary/summary';
import styles from './checkout.module.css';
import { useAddress } from './get-address';
import { ItemsPanel } from './items-panel';
import { openAttempt } from './order-attempt';
import { PriceChanges, usePriceChanges } from './price-changes';
import { ShippingPanel } from './shipping-panel';
import { UnconfirmedOrder } from './unconfirmed-order';
import { usePlaceOrder } from './use-place-order';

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
  const [openedAt] = useState(Date.now);
  const order = usePlaceOrder(buyerId, openedAt);
  const priceChanges = usePriceChanges(cart.lines);
  const lines = checkLines(cart);
  const blocked = lines.some((line) => line.problem);

  function place(event: MouseEvent): void {
    // The second half of a double click must not accept a price that the first has just brought up.
    if (priceChanges.length > 0 && event.detail > 1) return;
    if (address.data) return order.mutate(cart.lines);
    bus.send('notice:show', {
      kind: 'error',
      text: 'Please add a shipping address before placing an order.',
    });
  }

  return (
    <WithSummary>
      <div className={styles.steps}>
        <ShippingPanel query={address} />
        <ItemsPanel lines={lines} />
        <PaymentPanel />
      </div>
      <Summary lines={lines}>
        {openAttempt(cart, openedAt) && !order.isPending && <UnconfirmedOrder className="m-0" />}
        {priceChanges.length > 0 && <PriceChanges changes={priceChanges} />}
        {blocked && (
          <p className="alert alert-warning m-0" role="alert">
            The marked items cannot be ordered.{' '}
            <Link to={PATHS.cart} className="alert-link">
              Change your cart
            </Link>{' '}
            to go on.
          </p>
        )}
        <BusyButton busy={order.isPending} disabled={blocked || address.data === undefined} onClick={place}>
          {priceChanges.length > 0 ? 'Confirm and Place Order' : 'Place Order'}
        </BusyButton>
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
  const address = useAddress();
  const [earlierOrderId] = useState(cart.placedOrderId);

  if (cart.placedOrderId && cart.placedOrderId !== earlierOrderId) return <ToConfirmation />;
  if (!sync.isFetched || !address.isFetched) return <Loading />;
  if (cart.lines.length === 0) return sync.isError ? <LoadFailure query={sync} /> : <EmptyCart />;
  // A failed save does not stop the order, which carries its own lines.
  return <Review buyerId={buyerId} cart={cart} address={address} />;
}

export default function CheckoutPage(): ReactNode {
  const buyerId = useCartOwner();
  return (
    <Page title="Checkout" back={{ to: PATHS.cart, label: 'Back to cart' }}>
      {buyerId && <Checkout key={buyerId} buyerId={buyerId} />}
    </Page>
  );
}
