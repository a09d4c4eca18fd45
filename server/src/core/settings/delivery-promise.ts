import { formatRupees } from '@haat/shared-contracts/money';
import type { PublicSettings } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';

type Delivery = ShopSettings['delivery'];
type Wording = NonNullable<PublicSettings['deliveryPromise']>;

/** Undefined where no PIN code is charged. */
function chargeWording(delivery: Delivery): Wording | undefined {
  const places = [delivery, ...delivery.zones].map((place) => ({
    fee: place.fee ?? delivery.fee,
    freeFrom: place.freeFrom ?? delivery.freeFrom ?? Infinity,
  }));
  const charged = places.filter(({ fee }) => fee > 0);
  if (charged.length === 0) return undefined;
  const freeEverywhereFrom = Math.max(...charged.map(({ freeFrom }) => freeFrom));
  const sameEverywhere = places.every(
    ({ fee, freeFrom }) => fee === delivery.fee && freeFrom === freeEverywhereFrom,
  );
  const fee = formatRupees(delivery.fee);
  if (freeEverywhereFrom < Infinity) {
    return {
      title: `Free delivery from ${formatRupees(freeEverywhereFrom)}`,
      text: sameEverywhere ? `${fee} on smaller orders` : 'Below that, it depends on your PIN code',
    };
  }
  return sameEverywhere
    ? { title: `${fee} delivery`, text: 'On every order' }
    : { title: 'Home delivery', text: 'The charge depends on your PIN code' };
}

/** What pages may say of delivery before they know the PIN code. It is true for every code, and undefined if nothing is charged. */
export function deliveryPromise(delivery: Delivery): Wording | undefined {
  const charge = chargeWording(delivery);
  if (delivery.codFee === 0) return charge;
  const cash = `Cash on delivery adds ${formatRupees(delivery.codFee)}`;
  return charge ? { ...charge, text: `${charge.text}. ${cash}` } : { title: 'Home delivery', text: cash };
}
