import { normalizeCode } from '@haat/shared-contracts/offers/offer-rules';
import type { PricingLine } from '@haat/shared-contracts/pricing/price-order';
import type { RefusedCoupon } from '@haat/shared-contracts/pricing/quote';
import { DEFAULT_SETTINGS } from '@haat/shared-contracts/settings/settings';
import { mobileKeyOf, pinCodeOf } from '@haat/shared-contracts/text/digits';
import { readPublicSettings } from '../../core/settings/public-settings';
import { readSection } from '../../core/settings/settings';
import type { Db } from '../../platform/database/tables';
import { openOffers, type OfferSeeker, type OpenOffer } from '../offers/open-offers';
import { deliveryTo, type Delivery } from './delivery';
import { discountableLine, type SoldLine, type TaxedLine } from './pricing-lines';

/** As typed. Whatever is not known yet is left out. */
export interface Shopper extends Pick<OfferSeeker, 'beforeCounting'> {
  buyerId?: string;
  mobile?: string;
  pinCode?: string;
  coupon?: string | null;
}

/** All that pricing a cart needs from the database. */
export interface CartFacts {
  sold: SoldLine[];
  lines: PricingLine[];
  delivery: Delivery;
  dependsOnPinCode: boolean;
  code: string;
  offers: OpenOffer[];
  refused: RefusedCoupon | null;
}

/** A shop that has no offers or charges costs one query. */
export async function readCartFacts(db: Db, sold: TaxedLine[], shopper: Shopper): Promise<CartFacts> {
  const now = Date.now();
  const shop = await readPublicSettings(db);
  const settings = shop.delivery ? await readSection(db, 'delivery') : DEFAULT_SETTINGS.delivery;
  const pinCode = pinCodeOf(shopper.pinCode ?? '');
  const seeker = {
    buyerId: shopper.buyerId ?? '',
    mobileKey: mobileKeyOf(shopper.mobile ?? ''),
    code: normalizeCode(shopper.coupon ?? ''),
    beforeCounting: shopper.beforeCounting,
  };
  const { offers, refused } =
    shop.needsQuote || seeker.code ? await openOffers(db, seeker, now) : { offers: [], refused: null };
  return {
    sold,
    lines: sold.map(discountableLine),
    delivery: deliveryTo(settings, pinCode, now),
    dependsOnPinCode: !pinCode && shop.delivery?.zonesCharge === true,
    code: seeker.code,
    offers,
    refused,
  };
}
