import type { ShopInfo } from '@haat/shared-contracts/page/page-data';
import { readPublicSettings } from '../../core/settings/public-settings';
import { isDemoShop } from '../../core/settings/shop-kind';
import type { Runtime } from '../../platform/runtime/runtime';

export async function readShopInfo({ db, settings }: Runtime): Promise<ShopInfo> {
  const [demo, store] = await Promise.all([isDemoShop(db), readPublicSettings(db)]);
  return { demo, store, cloudinary: settings.cloudinary, sendsMail: settings.smtpUrl !== undefined };
}
