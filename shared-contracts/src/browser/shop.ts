import { readPageData } from '../host/page';
import type { ShopFacts } from '../page-data';
import { DEFAULT_STORE_FACTS } from '../store';

/** How the operator has set this shop up. */
export function shopFacts(): ShopFacts {
  // A server from before the store's settings sends none.
  const { store = DEFAULT_STORE_FACTS, ...shop } = readPageData().shop;
  return { ...shop, store };
}
