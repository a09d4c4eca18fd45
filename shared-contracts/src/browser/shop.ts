import { readPageData } from '../host/page';
import type { ShopFacts } from '../page-data';

/** How the operator has set this shop up. */
export function shopFacts(): ShopFacts {
  return readPageData().shop;
}
