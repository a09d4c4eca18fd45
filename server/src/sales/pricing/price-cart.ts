import { toPaise, toRupees } from '@haat/shared-contracts/money';
import { shortRupees } from '@haat/shared-contracts/offers/describe-offer';
import {
  listedPaise,
  priceOrder,
  shortfallPaise,
  type OrderPrice,
} from '@haat/shared-contracts/pricing/price-order';
import type { Quote, RefusedCoupon } from '@haat/shared-contracts/pricing/quote';
import { refuseCode, type OpenOffer } from '../offers/open-offers';
import { amountsOf, lineAmountsOf } from './amounts';
import type { CartFacts } from './cart-facts';

interface Choice {
  offer?: OpenOffer;
  price: OrderPrice;
}

export interface PricedCart extends Choice {
  refused: RefusedCoupon | null;
}

function priceWith({ lines, delivery }: CartFacts, offer?: OpenOffer): Choice {
  return { offer, price: priceOrder(lines, delivery.charges, offer?.terms) };
}

const costsLess = (one: Choice, other: Choice): boolean =>
  one.price.grandTotalPaise < other.price.grandTotalPaise;

function whyUnmet({ terms }: OpenOffer, { lines, code }: CartFacts): RefusedCoupon | null {
  const short = shortfallPaise(terms, lines);
  if (short === undefined) return refuseCode(code, 'other-goods', 'is not for any item in your cart');
  if (short === 0) return null;
  const goods = terms.productIds.length + terms.categoryIds.length > 0 ? 'selected items' : 'items';
  const needs = `needs ${goods} worth ${shortRupees(terms.minSubtotal ?? 0)}`;
  return refuseCode(code, 'below-minimum', `${needs}. Add ${shortRupees(toRupees(short))} more`);
}

/**
 * An order gets one offer: the buyer's code, unless an automatic one costs them less. An automatic offer is left out
 * where it would save nothing, as when its discount loses the free delivery.
 */
export function priceCart(facts: CartFacts): PricedCart {
  const automatic = facts.offers
    .filter(({ code }) => code === null)
    .map((offer) => priceWith(facts, offer))
    .reduce((best, choice) => (costsLess(choice, best) ? choice : best), priceWith(facts));
  const given = facts.offers.find(({ code }) => code === facts.code);
  const refused = given ? whyUnmet(given, facts) : facts.refused;
  if (!given || refused) return { ...automatic, refused };

  const coded = priceWith(facts, given);
  if (!automatic.offer || !costsLess(automatic, coded)) return { ...coded, refused: null };
  const why = `was not used, because this offer saves you more: ${automatic.offer.title}`;
  return { ...automatic, refused: refuseCode(facts.code, 'better-offer', why) };
}

/** An offer that is short of its minimum is judged by what it would give there. */
function savesMore(facts: CartFacts, chosen: Choice, offer: OpenOffer, short: number): boolean {
  if (short === 0) return offer.code !== null && costsLess(priceWith(facts, offer), chosen);
  const { kind, value, maxDiscount, minSubtotal } = offer.terms;
  if (kind === 'free-delivery') return chosen.price.deliveryPaise > chosen.price.discountPaise;
  const off =
    kind === 'amount' ? value : Math.min(((minSubtotal ?? 0) * value) / 100, maxDiscount ?? Infinity);
  return toPaise(off) > chosen.price.discountPaise;
}

function offersInReach(facts: CartFacts, chosen: Choice): Quote['offersInReach'] {
  return facts.offers
    .flatMap((offer) => {
      const short = shortfallPaise(offer.terms, facts.lines);
      if (offer === chosen.offer || short === undefined || !savesMore(facts, chosen, offer, short)) return [];
      return [{ _id: offer._id, code: offer.code, title: offer.title, addMore: toRupees(short) }];
    })
    .sort((a, b) => a.addMore - b.addMore);
}

export function toQuote(facts: CartFacts, cart: PricedCart): Quote {
  const { offer, price } = cart;
  const { freeFrom } = facts.delivery.charges;
  const waived = offer?.terms.kind === 'free-delivery' ? priceWith(facts).price.deliveryPaise : 0;
  const goodsPaise = listedPaise(price.lines) - price.discountPaise;
  return {
    ...amountsOf(price),
    lines: price.lines.map((line, index) => ({
      product: facts.sold[index]?.product._id ?? '',
      variant: facts.sold[index]?.variant._id ?? '',
      ...lineAmountsOf(line),
    })),
    offer: offer
      ? {
          _id: offer._id,
          code: offer.code,
          title: offer.title,
          saved: toRupees(price.discountPaise + waived),
        }
      : null,
    refusedCoupon: cart.refused,
    offersInReach: offersInReach(facts, cart),
    addForFreeDelivery:
      price.deliveryPaise > 0 && freeFrom !== null ? toRupees(toPaise(freeFrom) - goodsPaise) : null,
    deliveryDate: facts.delivery.date,
    dependsOnPinCode: facts.dependsOnPinCode,
  };
}
