import { readPageData } from '../host/page';
import type { ShopFacts } from '../page/page-data';
import type { StoreFacts } from '../settings/settings';

let saved: Partial<StoreFacts> = {};

/** How the operator has set this shop up. */
export function shopFacts(): ShopFacts {
  const { shop } = readPageData();
  return { ...shop, store: { ...shop.store, ...saved } };
}

/** Brings this tab's copy up to date after a change of settings. */
export function updateStoreFacts(changed: Partial<StoreFacts>): void {
  saved = { ...saved, ...changed };
}
