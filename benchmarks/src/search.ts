/** Listings and searches over HTTP, one at a time and no two alike, at 10,000 and at 100,000 products. */

import http from 'node:http';
import { json } from 'node:stream/consumers';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import type { ProductListReply } from '@haat/shared-contracts/search/facets';
import { cycle, percentile, secondsOf, type Figure } from './measure';
import { benchDatabases, seededShop } from './seeded-shop';

const QUERIES = 1_000;
const WARM_UP = 200;
const PAGE = 24;
const SORTS = ['newest', 'price-asc', 'price-desc', 'popular'];

/** The calls of one screen, sent together. */
type Screen = string[];

interface Timings {
  listing: number[];
  search: number[];
  suggestions: number[];
  megabytes: number;
}

function clientOf(origin: string): <Reply>(path: string) => Promise<Reply> {
  return (path) =>
    new Promise((resolve, reject) => {
      http
        .get(origin + path, (reply) => {
          if (reply.statusCode === 200) resolve(json(reply) as Promise<never>);
          else reject(new Error(`${path} got ${reply.resume().statusCode}`));
        })
        .on('error', reject);
    });
}

/** First pages, with their totals. Each has a price range of its own, so each shows other products. */
export function listings(categories: Category[]): Screen[] {
  return Array.from({ length: WARM_UP + QUERIES }, (_, number) => {
    const { _id, subCategories } = cycle(categories, number);
    const minPrice = 100 + ((number * 7_919) % 10_000);
    const narrowing = cycle(
      [
        '',
        '',
        '&inStock=true',
        '&option=Size:M&inStock=true',
        `&subCategories=${cycle(subCategories, number)._id}`,
      ],
      number,
    );
    const range = `minPrice=${minPrice}&maxPrice=${minPrice + 10_000}`;
    return [
      `/api/products/categories/${_id}?limit=${PAGE}&sort=${cycle(SORTS, number)}&${range}${narrowing}`,
    ];
  });
}

/** Words as often as the titles use them: whole, begun, inner, in pairs, with a brand, and with a typo. */
function queriesFor(products: Product[]): string[] {
  const queries = products.map(({ title, brand }, number) => {
    const words = title.toLowerCase().split(' ');
    const [word, other] = [cycle(words, number), cycle(words, number + 2)];
    const typo = `${word.slice(0, 2)}${word.slice(3)}`;
    const begun = word.slice(0, 1 + (number % 5));
    return cycle(
      [word, begun, word.slice(1, 5), `${word} ${other}`, `${brand} ${begun}`, typo, `${other} ${typo}`],
      number,
    );
  });
  return [...new Set(queries)].slice(0, WARM_UP + QUERIES);
}

export function searches(products: Product[]): Screen[] {
  return queriesFor(products).map((q) => {
    const query = `q=${encodeURIComponent(q)}&sort=relevance`;
    return [`/api/products?${query}&limit=${PAGE}`, `/api/products/facets?${query}`];
  });
}

export function suggestions(products: Product[]): Screen[] {
  return queriesFor(products).map((q) => [`/api/search/suggestions?q=${encodeURIComponent(q)}`]);
}

async function timeShop(size: number, postgresUrl?: string): Promise<Timings> {
  const shop = await seededShop({ products: size, orders: size, postgresUrl });
  const get = clientOf(shop.url);
  async function time(screens: Screen[]): Promise<number[]> {
    const times = [];
    for (const calls of screens) times.push(1_000 * (await secondsOf(() => Promise.all(calls.map(get)))));
    return times.slice(WARM_UP);
  }
  try {
    // The counts wait for the index.
    await get('/api/products/facets');
    const categories = (await get<{ data: Category[] }>('/api/categories')).data;
    const everything = (await get<ProductListReply>('/api/products')).data;
    const sample = everything.filter((_, at) => at % (size / 5_000) === 0);
    everything.length = 0;
    return {
      listing: await time(listings(categories)),
      search: await time(searches(sample)),
      suggestions: await time(suggestions(sample)),
      megabytes: shop.peakMegabytes(),
    };
  } finally {
    await shop.stop();
  }
}

export async function benchSearch(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, postgresUrl } of benchDatabases()) {
    const small = await timeShop(10_000, postgresUrl);
    const large = await timeShop(100_000, postgresUrl);
    const add = (measure: string, unit: string, value: number, target?: number): number =>
      figures.push({ measure: `${name}: ${measure}`, unit, samples: [value], target });
    for (const [kind, what, target, growth] of [
      ['listing', 'a listing page', 10, 1.5],
      ['search', 'a search with its counts', 30, 3],
      ['suggestions', 'suggestions', 10, undefined],
    ] as const) {
      const slowest = percentile(large[kind], 95);
      add(`${what} at 100,000 products, median`, 'ms', percentile(large[kind], 50));
      add(`${what} at 100,000 products, 95th percentile of ${large[kind].length}`, 'ms', slowest, target);
      add(
        `${what}, that percentile against 10,000 products`,
        'times',
        slowest / percentile(small[kind], 95),
        growth,
      );
    }
    add("the server's peak memory, with every product streamed once", 'MB', large.megabytes, 300);
  }
  return figures;
}
