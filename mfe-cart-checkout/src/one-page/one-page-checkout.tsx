import { listAddresses } from '@haat/shared-contracts/addresses/calls';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { useState, type ReactNode } from 'react';
import { GUEST } from '../cart/cart-store';
import { useCart } from '../cart/use-cart';
import { useCartRefresh } from '../cart/use-cart-refresh';
import { WithCart } from '../checkout/with-cart';
import { useQuote, type Destination } from '../offers/use-quote';
import { useCartSync } from '../saved-cart/use-cart-sync';
import { useFormModule } from './form-module';

/** Fetches the form, the cart, the addresses and the quote side by side. Only the form and the addresses hold up the page. */
export function OnePageCheckout({ owner }: { owner: string }): ReactNode {
  const isGuest = owner === GUEST;
  const cart = useCart(owner);
  const sync = useCartSync(owner, { alwaysSave: false });
  // An account's sync brings today's prices and stock with it.
  useCartRefresh(owner, isGuest);
  const [destination, setDestination] = useState<Destination>();
  const quoted = useQuote(owner, cart, destination);
  const form = useFormModule();
  const book = useQuery({
    queryKey: ['address', 'mfe-cart-checkout', 'book'],
    queryFn: async () => (await callApi(listAddresses))?.data ?? [],
    enabled: !isGuest,
    gcTime: 0,
  });
  const addresses = isGuest ? [] : book.data;

  return (
    <WithCart cart={cart} sync={sync} loading={form.isPending || (!isGuest && book.isPending)}>
      {form.data && addresses ? (
        <form.data.CheckoutForm
          {...{ owner, cart, quoted, addresses }}
          synced={sync.isFetched}
          onDestination={setDestination}
        />
      ) : (
        <LoadFailure query={form.data ? book : form} />
      )}
    </WithCart>
  );
}
