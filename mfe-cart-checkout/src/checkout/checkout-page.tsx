import type { Address } from '@haat/shared-contracts/addresses/address';
import { getMyAddress } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Navigate } from '@haat/shared-contracts/browser/router';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import type { Cart } from '../cart/cart';
import { GUEST } from '../cart/cart-store';
import { useCart, useCartOwner } from '../cart/use-cart';
import { OffersPanel } from '../offers/offers-panel';
import { useQuote, type Quoted } from '../offers/use-quote';
import { prefetchForm } from '../one-page/form-module';
import { OnePageCheckout } from '../one-page/one-page-checkout';
import { useCartSync } from '../saved-cart/use-cart-sync';
import { Summary, WithSummary } from '../summary/summary';
import styles from './checkout.module.css';
import { ItemsPanel } from './items-panel';
import { OrderButton } from './order-button';
import { PaymentPanel } from './payment-panel';
import { BACK_TO_CHECKOUT, ShippingPanel } from './shipping-panel';
import { useOrdering } from './use-ordering';
import { WithCart } from './with-cart';

interface ReviewProps {
  buyerId: string;
  cart: Cart;
  quoted: Quoted;
  address: UseQueryResult<Address | null>;
}

function Review({ buyerId, cart, quoted, address }: ReviewProps): ReactNode {
  const ordering = useOrdering(buyerId, cart, quoted);
  return (
    <WithSummary>
      <div className={styles.steps}>
        <ShippingPanel query={address} />
        <ItemsPanel lines={ordering.lines} />
        <OffersPanel owner={buyerId} coupon={cart.coupon} quoted={quoted} />
        <PaymentPanel />
      </div>
      <Summary lines={ordering.lines} quoted={quoted}>
        <OrderButton ordering={ordering} address={address.data} />
      </Summary>
    </WithSummary>
  );
}

/** Orders to the default address, which has pages of its own. */
function Checkout({ buyerId }: { buyerId: string }): ReactNode {
  const cart = useCart(buyerId);
  const sync = useCartSync(buyerId, { alwaysSave: true });
  const quoted = useQuote(buyerId, cart);
  const address = useQuery({
    queryKey: ['address', 'mfe-cart-checkout'],
    queryFn: async () => (await callApi(getMyAddress))?.data ?? null,
    // Never cached, so the checkout does not open on an address that has just been edited.
    gcTime: 0,
  });
  return (
    <WithCart cart={cart} sync={sync} loading={!sync.isFetched || !address.isFetched}>
      <Review {...{ buyerId, cart, quoted, address }} />
    </WithCart>
  );
}

export default function CheckoutPage(): ReactNode {
  const owner = useCartOwner();
  const { checkout } = shopFacts().store;
  if (owner === GUEST && !checkout?.guests)
    return <Navigate to={PATHS.login} state={BACK_TO_CHECKOUT} replace />;
  return (
    <Page
      title="Checkout"
      back={{ to: PATHS.cart, label: 'Back to cart' }}
      width={checkout ? 'medium' : 'full'}
    >
      {!owner && <Loading />}
      {owner &&
        (checkout ? <OnePageCheckout key={owner} owner={owner} /> : <Checkout key={owner} buyerId={owner} />)}
    </Page>
  );
}

CheckoutPage.prefetch = prefetchForm;
