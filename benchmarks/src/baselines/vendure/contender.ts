import assert from 'node:assert/strict';
import { ADDRESS, newPerson } from '@haat/cypress/sample-data';
import type { Send } from '../../api/load';
import {
  basketOf,
  buyerOf,
  BUYERS,
  checkListing,
  checkSearch,
  PAGE,
  scattered,
  type Contender,
  type Found,
  type Shopping,
} from '../../api/shopping';
import { cycle } from '../../measure';
import { runSql } from '../../seeded-shop';
import { goodsOf, type Goods } from './goods';
import { FILL_CART, PLACE_ORDER, PRODUCT, REGISTER, SEARCH } from './queries';
import { startVendure, type RunningVendure } from './start';

const PATH = '/shop-api';
const SORTS = { 'price-asc': { price: 'ASC' }, 'price-desc': { price: 'DESC' } };
const SHIPPING_ADDRESS = {
  streetLine1: ADDRESS.flat,
  streetLine2: ADDRESS.street,
  city: ADDRESS.city,
  province: ADDRESS.state,
  postalCode: ADDRESS.pinCode,
  phoneNumber: ADDRESS.mobile,
  countryCode: 'IN',
};

/** GraphQL reports errors with status 200, so every reply is read. */
async function ask<Data>(send: Send, query: string, variables: object, token?: string): Promise<Data> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const answer = await send({ path: PATH, headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = answer.json<{ data: Data; errors?: unknown }>();
  if (errors) throw new Error(`Vendure answered ${JSON.stringify(errors)}`);
  return data;
}

/** Like Haat, it counts the matches only for a first page. */
async function search(send: Send, filters: object, page = 0): Promise<Found> {
  const input = { ...filters, groupByProduct: true, take: PAGE, skip: page * PAGE };
  type Data = { search: { totalItems?: number; items: { productName: string }[] } };
  const { totalItems, items } = (await ask<Data>(send, SEARCH, { input, counted: page === 0 })).search;
  return { titles: items.map(({ productName }) => productName), total: totalItems };
}

/** Answers the session's token. */
async function newBuyer(origin: string): Promise<string> {
  const { email, password } = newPerson();
  const reply = await fetch(origin + PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: REGISTER, variables: { email, password } }),
  });
  assert.deepEqual(await reply.json(), { data: { registerCustomerAccount: {}, login: {} } });
  return reply.headers.get('vendure-auth-token') ?? '';
}

async function contenderOf(vendure: RunningVendure, goods: Goods[], shopping: Shopping): Promise<Contender> {
  const { origin, version, databaseUrl, stop } = vendure;
  async function idsBy(query: string): Promise<Map<string, number>> {
    const rows = await runSql<{ key: string; id: number }>(databaseUrl, query);
    return new Map(rows.map(({ key, id }) => [key, id]));
  }
  const productIds = await idsBy('select slug as key, "baseId" as id from product_translation');
  const variantIds = await idsBy('select sku as key, id from product_variant');
  const facetIds = await idsBy('select code as key, id from facet_value');
  const buyers: string[] = [];
  while (buyers.length < BUYERS) buyers.push(await newBuyer(origin));
  const confirmed: string[] = [];

  return {
    name: `Vendure ${version}`,
    origin,
    // It answers fewer calls a second, so its code takes longer to be optimised.
    warmUpSeconds: 8,
    work: {
      async listing(send, number) {
        const listing = scattered(shopping.listings, number);
        const filters = {
          collectionSlug: cycle(goods, listing.like)[listing.inSubCategory ? 'subCategory' : 'category'],
          facetValueFilters: listing.origin && [{ and: facetIds.get(`origin:${listing.origin}`) }],
          inStock: listing.inStock || undefined,
          sort: listing.sort && SORTS[listing.sort],
        };
        checkListing(listing, await search(send, filters, listing.page));
      },
      async product(send, number) {
        const { slug, title } = scattered(goods, number);
        const { product } = await ask<{ product: { name: string } }>(send, PRODUCT, {
          id: productIds.get(slug),
        });
        assert.equal(product.name, title);
      },
      async search(send, number) {
        const term = scattered(shopping.terms, number);
        checkSearch(term, await search(send, { term }));
      },
      async checkout(send, number, connection) {
        const token = buyerOf(buyers, number, connection);
        const lines = basketOf(goods, number).map(({ variants }) => ({
          productVariantId: variantIds.get(cycle(variants, 0).sku),
          quantity: 1,
        }));
        await ask(send, FILL_CART, { lines }, token);
        type Data = { addPaymentToOrder: { code: string; state?: string; lines: unknown[] } };
        const steps = await ask<Data>(send, PLACE_ORDER, { address: SHIPPING_ADDRESS }, token);
        const order = steps.addPaymentToOrder;
        if (order.state !== 'PaymentAuthorized') throw new Error(`Vendure answered ${JSON.stringify(steps)}`);
        assert.equal(order.lines.length, lines.length);
        confirmed.push(order.code);
      },
    },
    async checkOrders() {
      const stored = await idsBy(`select code as key, id from "order" where state = 'PaymentAuthorized'`);
      assert.deepEqual([...stored.keys()].sort(), confirmed.toSorted());
    },
    stop,
  };
}

export async function vendureContender(shopping: Shopping, postgresUrl: string): Promise<Contender> {
  const goods = shopping.catalogue.map(goodsOf);
  const vendure = await startVendure(goods, postgresUrl);
  return contenderOf(vendure, goods, shopping).catch(async (error: unknown) => {
    await vendure.stop();
    throw error;
  });
}
