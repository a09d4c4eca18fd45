/** The same calls, one at a time, on a shop and on one with ten times its products, orders, reviews and offers. */

import fs from 'node:fs';
import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingPath } from '@haat/shared-contracts/paths';
import { request } from 'undici';
import { shopApi } from '@haat/system-tests/testing/shop-api';
import { cycle, ratios, secondsOf, type Figure } from '../measure';
import { benchDatabases, peakMegabytesOf, seededShop, type SeededShop } from '../seeded-shop';
import { pagedCalls, type PagedCall } from './growth-calls';
import { withConnection, type Send } from './load';
import { ADD_REVIEWS_AND_OFFERS } from './reviews-and-offers';

const SMALL = 10_000;
const SAMPLE = 5_000;
const ROUNDS = 7;
const CALLS_A_ROUND = 120;
const MAX_MEGABYTES = 250;

const shown = (size: number): string => size.toLocaleString('en');

/** Reads the unpaged list of products. */
async function sampleOf(shop: SeededShop, size: number): Promise<Product[]> {
  const api = shopApi(shop);
  // The counts wait for the index.
  await api.call(null, 'GET', '/api/products/facets');
  const everything = await api.call<Product[]>(null, 'GET', '/api/products');
  if (everything.length !== size) throw new Error(`${everything.length} of ${size} products were listed`);
  return everything.filter((_, at) => at % Math.ceil(size / SAMPLE) === 0);
}

async function streamList(shop: SeededShop, path: string, least: number): Promise<void> {
  const { token } = await shopApi(shop).logIn(shop.superAdmin);
  const { body } = await request(shop.url + path, { headers: { [TOKEN_HEADER]: token } });
  let end = Buffer.alloc(0);
  for await (const chunk of body as AsyncIterable<Buffer>) end = Buffer.concat([end, chunk]).subarray(-100);
  const total = Number(/"total":(\d+),"nextCursor":null}$/.exec(end.toString())?.[1]);
  if (!(total >= least)) throw new Error(`${path} ended with ${end.toString()}`);
}

/** The server's children are the processes that render pages. */
async function rendererMegabytes(shop: SeededShop, send: Send, sample: Product[]): Promise<number> {
  for (const { categoryObj } of sample.slice(0, CALLS_A_ROUND))
    await send({ path: listingPath(categoryObj.name) });
  const children = fs.readFileSync(`/proc/${shop.pid()}/task/${shop.pid()}/children`, 'utf8').match(/\d+/g);
  if (!children) throw new Error('The server has no process that renders pages.');
  return children.reduce((sum, pid) => sum + peakMegabytesOf(Number(pid)), 0);
}

/** The mean milliseconds of a call, in each round. The two take turns, and their first is a warm-up. */
async function timeInTurns(small: PagedCall, large: PagedCall): Promise<[number[], number[]]> {
  async function turn({ send }: PagedCall, round: number): Promise<number> {
    const seconds = await secondsOf(async () => {
      for (let call = 0; call < CALLS_A_ROUND; call++) await send(round * CALLS_A_ROUND + call);
    });
    return (1_000 * seconds) / CALLS_A_ROUND;
  }
  const [before, after]: [number[], number[]] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    before.push(await turn(small, round));
    after.push(await turn(large, round));
  }
  return [before.slice(1), after.slice(1)];
}

async function compare(small: SeededShop, large: SeededShop, size: number): Promise<Figure[]> {
  const samples = { small: await sampleOf(small, size), large: await sampleOf(large, 10 * size) };
  return withConnection(small.url, (toSmall) =>
    withConnection(large.url, async (toLarge) => {
      const smallCalls = await pagedCalls(small, toSmall, samples.small);
      const figures: Figure[] = [];
      for (const [at, call] of (await pagedCalls(large, toLarge, samples.large)).entries()) {
        const [before, after] = await timeInTurns(cycle(smallCalls, at), call);
        figures.push(
          { measure: `${call.name} at ${shown(10 * size)}`, unit: 'ms', samples: after },
          {
            measure: `${call.name} against ${shown(size)}`,
            unit: 'times',
            samples: ratios(after, before),
            target: call.target,
          },
        );
      }
      const renderer = await rendererMegabytes(large, toLarge, samples.large);
      const busy = large.peakMegabytes();
      // Now that its caches are full.
      await streamList(large, '/api/products', 10 * size);
      await streamList(large, '/api/orders/all', 10 * size);
      const memory = { unit: 'MB', target: MAX_MEGABYTES };
      return [
        ...figures,
        { measure: "the server's peak memory after those calls", ...memory, samples: [busy] },
        {
          measure: 'and after streaming every product and order',
          ...memory,
          samples: [large.peakMegabytes()],
        },
        { measure: 'beside it, the peak memory of its page renderer', unit: 'MB', samples: [renderer] },
      ];
    }),
  );
}

export async function benchGrowth(size = SMALL): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, postgresUrl } of benchDatabases()) {
    const shopOf = (count: number): Promise<SeededShop> =>
      seededShop({ products: count, orders: count, afterwards: ADD_REVIEWS_AND_OFFERS, postgresUrl });
    const small = await shopOf(size);
    try {
      const large = await shopOf(10 * size);
      const compared = await compare(small, large, size).finally(large.stop);
      figures.push(...compared.map((figure) => ({ ...figure, measure: `${name}: ${figure.measure}` })));
    } finally {
      await small.stop();
    }
  }
  return figures;
}
