/** Takes the place of `shared-contracts/src/host/page.ts`, which reads the DOM. */

import type { PageData, ShopFacts } from '@haat/shared-contracts/page/page-data';

let shop: ShopFacts;

export function giveShop(given: ShopFacts): void {
  shop = given;
}

export function readPageData(): PageData {
  return { shop, shellReleaseId: '', remotes: [] };
}
