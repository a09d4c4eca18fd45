import { formatRupees } from '../money';
import type { OfferTerms } from './offer';

export function shortRupees(rupees: number): string {
  return formatRupees(rupees).replace(/\.00$/, '');
}

/** Such as '10% off, up to ₹200, on orders from ₹999'. */
export function describeOffer(terms: OfferTerms): string {
  const { kind, value, maxDiscount, minSubtotal } = terms;
  const chosen = terms.productIds.length > 0 || terms.categoryIds.length > 0;
  const gives = {
    percent: `${value}% off`,
    amount: `${shortRupees(value)} off`,
    'free-delivery': 'Free delivery',
  };
  const cap = maxDiscount === null ? '' : `, up to ${shortRupees(maxDiscount)}`;
  const minimum = minSubtotal === null ? '' : ` from ${shortRupees(minSubtotal)}`;
  const goods = chosen ? 'selected items' : minimum && 'orders';
  return gives[kind] + cap + (goods && `${cap && ','} on ${goods}${minimum}`);
}
