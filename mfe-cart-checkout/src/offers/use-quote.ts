import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { quoteOrder } from '@haat/shared-contracts/pricing/calls';
import type { Quote } from '@haat/shared-contracts/pricing/quote';
import type { FailedQuery } from '@haat/shared-ui/states/load-failure';
import type { Cart } from '../cart/cart';
import { checkLines } from '../cart/line-problems';
import { toPayload } from '../saved-cart/saved-cart';

/** Where the order goes. Each is empty while it is not known. Without one, the server takes the default address. */
export interface Destination {
  pinCode: string;
  mobile: string;
}

export type Quoted =
  /** The shop has no offers or charges, so the lines alone give the total. */
  | { status: 'plain'; quote?: undefined }
  /** Any quote is an earlier cart's. It keeps the page still, and must not be ordered at. */
  | { status: 'waiting'; quote?: Quote }
  | { status: 'ready'; quote: Quote }
  | { status: 'failed'; quote?: undefined; query: FailedQuery };

/** The server's price for the cart. No call is made for a shop without offers or charges. */
export function useQuote(owner: string, cart: Cart, destination?: Destination): Quoted {
  const { products } = toPayload(checkLines(cart).filter((line) => !line.gone));
  const body = { products, coupon: cart.coupon, ...destination };
  const enabled = products.length > 0 && Boolean(shopFacts().store.needsQuote ?? cart.coupon);
  const query = useQuery({
    queryKey: ['quote', 'mfe-cart-checkout', owner, body],
    queryFn: async ({ signal }) => {
      // The call is public, so `callApi` adds no token. With one, the buyer's own limits apply.
      const session = getSession();
      const headers = session.status === 'authenticated' ? { [TOKEN_HEADER]: session.token } : undefined;
      return (await callApi(quoteOrder, { body, headers, signal })).data;
    },
    enabled,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!enabled) return { status: 'plain' };
  if (query.data && !query.isPlaceholderData) return { status: 'ready', quote: query.data };
  return query.isError ? { status: 'failed', query } : { status: 'waiting', quote: query.data };
}
