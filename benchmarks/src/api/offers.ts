/** Checkouts a second with an offer's code, against a like shop that has no offer. */

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { IDEMPOTENCY_HEADER, TOKEN_HEADER, type Reply } from '@haat/shared-contracts/api/protocol';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Order } from '@haat/shared-contracts/orders/order';
import { shopApi, type Account } from '@haat/system-tests/testing/shop-api';
import { ratios, type Figure } from '../measure';
import { benchDatabases, seededShop, type SeededShop } from '../seeded-shop';
import { linesOf } from './haat-contender';
import { race, type Runner } from './load';
import { basketOf, buyerOf, BUYERS } from './shopping';

const PRODUCTS = 5_000;
const ROUNDS = 7;
const ROUND_SECONDS = 2;
/** It has limits, which cost the most to check, though no run reaches them. */
const OFFER = { code: 'DIWALI', kind: 'percent', value: 10, maxUses: 1_000_000, maxUsesPerBuyer: 1_000_000 };

/** A checkout saves the cart and orders it, as in the `api` benchmark. Every buyer has a mobile of their own. */
async function checkouts(shop: SeededShop, offer?: typeof OFFER): Promise<Runner> {
  const api = shopApi(shop);
  const catalogue = await api.call<Product[]>(null, 'GET', '/api/products');
  if (offer) await api.call(await api.logIn(shop.superAdmin), 'POST', '/api/offers', offer);
  const buyers: Account[] = [];
  while (buyers.length < BUYERS) {
    const buyer = await api.makeShopper();
    const address = await api.call<object>(buyer, 'GET', '/api/addresses/me');
    await api.call(buyer, 'POST', '/api/addresses/new', { ...address, mobile: `${9e9 + buyers.length}` });
    buyers.push(buyer);
  }
  return {
    origin: shop.url,
    warmUpSeconds: 2,
    async work(send, number, connection) {
      const headers = { [TOKEN_HEADER]: buyerOf(buyers, number, connection).token };
      const products = linesOf(basketOf(catalogue, number));
      await send({ path: '/api/carts', headers, body: JSON.stringify({ products }) });
      const placed = await send({
        path: '/api/orders/place',
        headers: { ...headers, [IDEMPOTENCY_HEADER]: randomUUID() },
        body: JSON.stringify({ products, coupon: offer?.code }),
      });
      assert.equal(placed.json<Reply<Order>>().data.discount > 0, offer !== undefined);
    },
  };
}

export async function benchOffers(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, postgresUrl } of benchDatabases()) {
    const shops: SeededShop[] = [];
    try {
      const runners: Runner[] = [];
      for (const offer of [undefined, OFFER]) {
        const shop = await seededShop({ products: PRODUCTS, postgresUrl });
        shops.push(shop);
        runners.push(await checkouts(shop, offer));
      }
      const [without = [], withOffer = []] = await race(runners, ROUNDS, ROUND_SECONDS);
      figures.push(
        { measure: `${name}: checkouts with no offer`, unit: 'a second', samples: without },
        { measure: `${name}: checkouts with a code`, unit: 'a second', samples: withOffer },
        {
          measure: `${name}: with against without`,
          unit: 'times',
          samples: ratios(withOffer, without),
          floor: 0.8,
        },
      );
    } finally {
      for (const shop of shops) await shop.stop();
    }
  }
  return figures;
}
