import { foundShop } from '../shop/found-shop';
import type { Shop } from '../shop/shop';

export function foundDemoShop(shop: Shop): Promise<void> {
  return foundShop(shop);
}
export function describeDemoLogins(_shop: Shop): Promise<string[]> {
  return Promise.resolve([]);
}
