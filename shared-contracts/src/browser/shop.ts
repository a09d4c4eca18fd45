import { readPageData } from '../host/page';
import type { ShopInfo } from '../page/page-data';
import type { PublicSettings } from '../settings/settings';

let saved: Partial<PublicSettings> = {};

/** How the operator has set this shop up. */
export function shopFacts(): ShopInfo {
  const { shop } = readPageData();
  return { ...shop, store: { ...shop.store, ...saved } };
}

/** Brings this tab's copy up to date after a change of settings. */
export function updatePublicSettings(changed: Partial<PublicSettings>): void {
  saved = { ...saved, ...changed };
}
