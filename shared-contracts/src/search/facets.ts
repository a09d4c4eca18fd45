/** What the product lists and their filters answer. */

import type { ListReply, Reply } from '../api/protocol';
import type { Product } from '../catalog/product';

/** The most values of one filter that a request may name. */
export const MOST_CHOSEN = 50;

/** Filters and counts may ask for these. An option is written `Size:M`. */
export interface ProductFilters {
  q?: string;
  /** Unless this is false, misspelt words are corrected, and words are dropped when no product has them all. */
  typos?: boolean;
  /** Ids, separated by commas. */
  subCategories?: string;
  /** The next three repeat in a query string. A product must have one of the values given for each name, in any letter case. */
  brand?: string[];
  origin?: string[];
  option?: string[];
  /** Rupees, both inclusive. They bound a variant's price. */
  minPrice?: number;
  maxPrice?: number;
  /** One and the same variant must have the options, the price and the stock. */
  inStock?: boolean;
}

export interface PriceFromQuery {
  /** Rupees, both inclusive. Null where the query sets no bound. */
  min: number | null;
  max: number | null;
  /** As they stand in `q`, with single spaces. Take them out of it to remove the filter. */
  words: string;
}

/** How `q` was read. Each is set only when it applies. */
export interface QueryReading {
  /** The whole query, with its misspelt words corrected. */
  correctedQuery?: string;
  priceFromQuery?: PriceFromQuery;
  /** No product had every word, so these were left out. */
  droppedWords?: string[];
}

export type ProductListReply = ListReply<Product> & QueryReading;

export interface FacetValue {
  value: string;
  count: number;
}

/** A value's count is of the products that it would show, with every filter but its own kind applied. */
export interface Facets {
  total: number;
  /** Each value is a sub-category's id. */
  subCategories: FacetValue[];
  brands: FacetValue[];
  origins: FacetValue[];
  options: { name: string; values: FacetValue[] }[];
  /** The lowest and highest price of the variants that the other filters leave, or null when nothing matches. */
  price: { min: number; max: number } | null;
  inStock: number;
}

export type FacetsReply = Reply<Facets> & QueryReading;

interface Named {
  _id: string;
  name: string;
}

export interface Suggestions {
  /** Whole queries. */
  completions: string[];
  subCategories: (Named & { category: Named })[];
  brands: string[];
  products: (Pick<Product, '_id' | 'title' | 'brand' | 'imageUrl' | 'price'> & { category: Named })[];
}

export const SYNONYM_LIMITS = { groups: 500, wordsInGroup: 20, length: 50 };

export interface SynonymGroups {
  /** The words or phrases of a group all find each other. */
  groups: string[][];
}

export const SEARCH_REPORT_DAYS = { usual: 30, max: 90 };

export interface SearchCount {
  words: string;
  count: number;
}

export interface SearchReport {
  days: number;
  frequent: SearchCount[];
  /** A search that found only the nearest goods counts here too. */
  foundNothing: SearchCount[];
}
