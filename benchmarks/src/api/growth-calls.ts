/** The paged calls that `growth` times. A shop of either size gets as many of each, spread over all that it holds. */

import { TOKEN_HEADER, type ListReply } from '@haat/shared-contracts/api/protocol';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { shopApi, type Account } from '@haat/system-tests/testing/shop-api';
import { cycle } from '../measure';
import { listings, searches } from '../search';
import type { SeededShop } from '../seeded-shop';
import { checkOut, linesOf } from './haat-contender';
import type { Call, Send } from './load';
import { basketOf, PAGE, scattered } from './shopping';

const PAGES_WALKED = 10;
const OWN_ORDERS = 2 * PAGE;
const SORTS = ['newest', 'price-asc', 'price-desc', 'popular'];

export interface PagedCall {
  name: string;
  /** The most times slower that it may get. */
  target: number;
  send: (number: number) => Promise<unknown>;
}

/** Reads the first pages of each list in turn. */
function walking(send: Send, paths: string[], account?: Account): PagedCall['send'] {
  const headers: Call['headers'] = account && { [TOKEN_HEADER]: account.token };
  let [list, page] = [0, 0];
  let after = '';
  return async () => {
    const path = `${cycle(paths, list)}limit=${PAGE}${after}`;
    const { data, nextCursor } = (await send({ path, headers })).json<ListReply<unknown>>();
    if (data.length === 0) throw new Error(`${path} is empty`);
    page = nextCursor ? (page + 1) % PAGES_WALKED : 0;
    after = page > 0 ? `&cursor=${nextCursor}` : '';
    if (page === 0) list++;
  };
}

/** `sample` is spread evenly over the catalogue. */
export async function pagedCalls(shop: SeededShop, send: Send, sample: Product[]): Promise<PagedCall[]> {
  const api = shopApi(shop);
  const admin = await api.logIn(shop.superAdmin);
  const buyer = await api.makeShopper();
  for (let number = 0; number < OWN_ORDERS; number++) await checkOut(send, buyer, basketOf(sample, number));
  const categories = await api.call<Category[]>(null, 'GET', '/api/categories');

  const each = (paths: string[]) => (number: number) => send({ path: scattered(paths, number) });
  const firstOf = (screens: string[][]): string[] => screens.map((calls) => cycle(calls, 0));
  const sorted = categories.flatMap(({ _id }) =>
    SORTS.map((sort) => `/api/products/categories/${_id}?sort=${sort}&`),
  );
  const byStatus = ORDER_STATUSES.map((status) => `/api/orders/all?status=${encodeURIComponent(status)}&`);
  const paged = {
    // First, while the cache of either shop is empty.
    'a product': each(sample.map(({ _id }) => `/api/products/${_id}`)),
    'a listing': walking(send, sorted),
    'a filtered listing': each(firstOf(listings(categories))),
    'all orders': walking(send, ['/api/orders/all?'], admin),
    'all orders of a status': walking(send, byStatus, admin),
    'my orders': walking(send, ['/api/orders/me?'], buyer),
    'products to manage': walking(send, ['/api/manage/products?'], admin),
    "a product's reviews": each(sample.map(({ _id }) => `/api/products/${_id}/reviews?limit=${PAGE}`)),
    'reviews to moderate': walking(send, ['/api/manage/reviews?'], admin),
    offers: walking(send, ['/api/offers?'], admin),
    'a quote with a code': (number: number) =>
      send({
        path: '/api/orders/quote',
        body: JSON.stringify({ products: linesOf(basketOf(sample, number)), coupon: `CODE${number % 100}` }),
      }),
  };
  return [
    ...Object.entries(paged).map(([name, call]) => ({ name, target: 1.5, send: call })),
    { name: 'a search', target: 3, send: each(firstOf(searches(sample))) },
  ];
}
