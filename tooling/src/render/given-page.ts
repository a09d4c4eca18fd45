/** Takes the place of `shared-contracts/src/host/page.ts`, which reads the DOM. */

import type { PageData, ShopInfo } from '@haat/shared-contracts/page/page-data';

let shop: ShopInfo;

export function giveShop(given: ShopInfo): void {
  shop = given;
}

export function readPageData(): PageData {
  return { shop, shellReleaseId: '', remotes: [], events: {}, widgets: [] };
}
