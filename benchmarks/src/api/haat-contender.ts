import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { IDEMPOTENCY_HEADER, TOKEN_HEADER, type Reply } from '@haat/shared-contracts/api/protocol';
import type { Cart } from '@haat/shared-contracts/carts/cart';
import type { LineInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import { shopApi, type Account } from '@haat/system-tests/testing/shop-api';
import { cycle } from '../measure';
import type { SeededShop } from '../seeded-shop';
import { withConnection, type Answer, type Send, type Work } from './load';
import {
  basketOf,
  buyerOf,
  BUYERS,
  checkListing,
  checkSearch,
  PAGE,
  scattered,
  shoppingIn,
  type Contender,
  type Found,
  type Shopping,
} from './shopping';

/** Reading a reply costs the generator about as much as writing it costs the server. */
const READ_ONE_IN = 20;

interface Read {
  path: string;
  check: (answer: Answer) => void;
}

export interface HaatContender extends Contender {
  shopping: Shopping;
  /** Every path that its work reads. */
  paths: string[];
}

function foundIn(answer: Answer): Found {
  const { data, total } = answer.json<ProductListReply>();
  return { titles: data.map(({ title }) => title), total };
}

function reading(reads: Read[]): Work {
  return async (send, number) => {
    const { path, check } = scattered(reads, number);
    const answer = await send({ path });
    if (number % READ_ONE_IN === 0) check(answer);
  };
}

/** Each page is read once, for the cursor of the next. */
async function listingReads(send: Send, { catalogue, listings }: Shopping): Promise<Read[]> {
  const reads: Read[] = [];
  let cursor: string | null = null;
  for (const listing of listings) {
    const { categoryObj, subCategoryObj } = cycle(catalogue, listing.like);
    const query: URLSearchParams = new URLSearchParams({
      limit: `${PAGE}`,
      ...(listing.inSubCategory && { subCategories: subCategoryObj._id }),
      ...(listing.origin && { origin: listing.origin }),
      ...(listing.inStock && { inStock: 'true' }),
      ...(listing.sort && { sort: listing.sort }),
      ...(listing.page > 0 && cursor && { cursor }),
    });
    const path = `/api/products/categories/${categoryObj._id}?${query.toString()}`;
    cursor = (await send({ path })).json<ProductListReply>().nextCursor;
    reads.push({ path, check: (answer) => checkListing(listing, foundIn(answer)) });
  }
  return reads;
}

/** One piece of each product's first variant. */
export function linesOf(basket: Product[]): LineInput[] {
  return basket.map(({ _id, variants }) => {
    const variant = cycle(variants, 0);
    return { product: _id, variant: variant._id, count: 1, price: variant.price };
  });
}

/** Saves the cart and orders it, as the checkout page does. Answers the order's id. */
export async function checkOut(send: Send, { token }: Account, basket: Product[]): Promise<string> {
  const headers = { [TOKEN_HEADER]: token };
  const products = linesOf(basket);
  const saved = await send({ path: '/api/carts', headers, body: JSON.stringify({ products }) });
  const { grandTotal } = saved.json<Reply<Cart>>().data;
  const placed = await send({
    path: '/api/orders/place',
    headers: { ...headers, [IDEMPOTENCY_HEADER]: randomUUID() },
    body: JSON.stringify({ products, grandTotal, paymentType: 'COD' }),
  });
  const order = placed.json<Reply<Order>>().data;
  assert.equal(order.products.length, basket.length);
  return order._id;
}

/** The shop must have no orders yet. */
export async function haatContender(name: string, shop: SeededShop): Promise<HaatContender> {
  const api = shopApi(shop);
  const shopping = shoppingIn(await api.call<Product[]>(null, 'GET', '/api/products'));
  const { catalogue, terms } = shopping;
  const buyers: Account[] = [];
  while (buyers.length < BUYERS) buyers.push(await api.makeShopper());

  const listings = await withConnection(shop.url, (send) => listingReads(send, shopping));
  const products = catalogue.map(({ _id, title }): Read => ({
    path: `/api/products/${_id}`,
    check: (answer) => assert.equal(answer.json<Reply<Product>>().data.title, title),
  }));
  const searches = terms.map((term): Read => ({
    path: `/api/products?q=${encodeURIComponent(term)}&sort=relevance&limit=${PAGE}`,
    check: (answer) => checkSearch(term, foundIn(answer)),
  }));
  const confirmed: string[] = [];
  return {
    name,
    origin: shop.url,
    warmUpSeconds: 2,
    shopping,
    paths: [...listings, ...products, ...searches].map(({ path }) => path),
    work: {
      listing: reading(listings),
      product: reading(products),
      search: reading(searches),
      async checkout(send, number, connection) {
        confirmed.push(
          await checkOut(send, buyerOf(buyers, number, connection), basketOf(catalogue, number)),
        );
      },
    },
    async checkOrders() {
      // A new process can only know what was stored.
      await shop.restart();
      const stored = await api.call<Order[]>(await api.logIn(shop.superAdmin), 'GET', '/api/orders/all');
      assert.deepEqual(stored.map(({ _id }) => _id).sort(), confirmed.toSorted());
    },
    stop: shop.stop,
  };
}
