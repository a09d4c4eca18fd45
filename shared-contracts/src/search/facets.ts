/** What the product lists and their filters answer. */

import type { ListReply, Reply } from '../api/protocol';
import type { Product } from '../catalog/product';

/** The most values of one filter that a request may name. */
export const MAX_CHOSEN = 50;

/** Filters and counts may ask for these. An option is written `Size:M`. */
export interface ProductFilters {
  q?: string;
  /** When nothing matches `q` as typed, forgive one typo in each word. `sort=relevance` does so unless this is false. */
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

export interface ProductListReply extends ListReply<Product> {
  /** Set when nothing matched as typed, and these are the results for this spelling instead. */
  correctedQuery?: string;
}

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

export type FacetsReply = Reply<Facets>;
