/** What shoppers ask for, in terms that any shop can answer. Products are named by their place in the catalogue. */

import type { Product } from '@haat/shared-contracts/catalog/product';
import { cycle } from '../measure';
import { CONNECTIONS, type Work } from './load';

export const PAGE = 24;
export const BUYERS = 2 * CONNECTIONS;
const DEEPEST_PAGE = 5;
const SEARCHES = 3_000;

export interface Listing {
  /** Stands for its category, and with `inSubCategory` for its sub-category. */
  like: number;
  inSubCategory: boolean;
  origin?: string;
  inStock: boolean;
  sort?: 'price-asc' | 'price-desc';
  /** From 0. */
  page: number;
  /** How many products all of its pages hold. */
  total: number;
}

export interface Shopping {
  catalogue: Product[];
  /** A page comes after the one before it. */
  listings: Listing[];
  terms: string[];
}

export interface Found {
  titles: string[];
  total?: number | null;
}

export type Kind = 'listing' | 'product' | 'search' | 'checkout';

export interface Contender {
  name: string;
  origin: string;
  warmUpSeconds: number;
  work: Partial<Record<Kind, Work>>;
  /** Throws unless the shop holds every order that it has confirmed, and no other. */
  checkOrders?: () => Promise<void>;
  stop: () => Promise<void>;
}

/** Visits every item before any comes again, with neighbours far apart. */
export function scattered<Item>(items: Item[], number: number): Item {
  return cycle(items, number * 7_919);
}

function listingsOf(catalogue: Product[]): Listing[] {
  const origins = [undefined, ...new Set(catalogue.map(({ details }) => details.origin))];
  return [false, true].flatMap((inSubCategory) => {
    const placeOf = (product: Product): string =>
      product[inSubCategory ? 'subCategoryObj' : 'categoryObj']._id;
    return [...new Set(catalogue.map(placeOf))].flatMap((place) => {
      const like = catalogue.findIndex((product) => placeOf(product) === place);
      const there = catalogue.filter((product) => placeOf(product) === place);
      return origins.flatMap((origin) => {
        // Every generated product has some stock, so that filter leaves the total as it is.
        const total = there.filter(({ details }) => !origin || details.origin === origin).length;
        const pages = [...Array(Math.min(DEEPEST_PAGE, Math.ceil(total / PAGE))).keys()];
        return ([undefined, 'price-asc', 'price-desc'] as const).flatMap((sort) =>
          [false, true].flatMap((inStock) =>
            pages.map((page) => ({ like, inSubCategory, origin, inStock, sort, page, total })),
          ),
        );
      });
    });
  });
}

/** Whole words, beginnings and pairs. No typos or inner letters, which not every shop can find. */
function termsOf(catalogue: Product[]): string[] {
  const terms = catalogue.map(({ title }, number) => {
    const words = title.toLowerCase().split(' ');
    const word = cycle(words, number);
    return cycle([word, word.slice(0, 4), `${word} ${cycle(words, number + 2)}`], number);
  });
  return [...new Set(terms)].slice(0, SEARCHES);
}

export function shoppingIn(catalogue: Product[]): Shopping {
  return { catalogue, listings: listingsOf(catalogue), terms: termsOf(catalogue) };
}

/** One, two or three products. */
export function basketOf<Goods>(goods: Goods[], number: number): Goods[] {
  return Array.from({ length: 1 + (number % 3) }, (_, line) => scattered(goods, 3 * number + line));
}

/** A buyer keeps to one connection, and so has one checkout under way at a time. */
export function buyerOf<Buyer>(buyers: Buyer[], number: number, connection: number): Buyer {
  return cycle(buyers, connection + CONNECTIONS * number);
}

export function checkListing(listing: Listing, { titles, total }: Found): void {
  const expected = Math.min(PAGE, listing.total - listing.page * PAGE);
  if (titles.length !== expected || (listing.page === 0 && total !== listing.total)) {
    throw new Error(`${JSON.stringify(listing)} got ${titles.length} products of ${total}`);
  }
}

/** Shops stem and rank in their own ways, so only the start of the term is looked for. */
export function checkSearch(term: string, { titles }: Found): void {
  if (!titles.some((title) => title.toLowerCase().includes(term.slice(0, 3)))) {
    throw new Error(`A search for ${term} got: ${titles.join(', ') || 'nothing'}`);
  }
}
