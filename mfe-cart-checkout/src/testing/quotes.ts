import type { Quote } from '@haat/shared-contracts/pricing/quote';
import { DEFAULT_PUBLIC_SETTINGS, type PublicSettings } from '@haat/shared-contracts/settings/settings';

/** For one of `aLine`, with no offer or charge. */
export function aQuote(fields: Partial<Quote> = {}): Quote {
  return {
    ...{ total: 799, subtotal: 799, discount: 0, tax: 39.95, grandTotal: 838.95 },
    ...{ delivery: 0, codFee: 0, chargesTax: 0, roundOff: 0 },
    lines: [],
    offer: null,
    refusedCoupon: null,
    offersInReach: [],
    addForFreeDelivery: null,
    deliveryDate: null,
    dependsOnPinCode: false,
    ...fields,
  };
}

export const WITH_DIWALI = aQuote({
  offer: { _id: 'd'.repeat(24), code: 'DIWALI', title: '₹100 off', saved: 100 },
  ...{ discount: 100, tax: 34.95, grandTotal: 733.95 },
});

/** A shop that has an offer with a code. */
export function shopWithCodes(fields: Partial<PublicSettings> = {}): { store: PublicSettings } {
  return { store: { ...DEFAULT_PUBLIC_SETTINGS, needsQuote: true, takesCodes: true, ...fields } };
}
