import type { Offer } from '@haat/shared-contracts/offers/offer';

const TEXT_FIELDS = [
  'code',
  'name',
  'kind',
  'value',
  'maxDiscount',
  'minSubtotal',
  'startsOn',
  'endsOn',
  'maxUses',
  'maxUsesPerBuyer',
] as const;
const SWITCHES = ['firstOrderOnly', 'showInCart', 'paused'] as const;

export type OfferValues = Record<(typeof TEXT_FIELDS)[number] | 'scope', string> &
  Pick<Offer, (typeof SWITCHES)[number] | 'categoryIds' | 'products'>;

export function isForChosenGoods({ categoryIds, productIds }: Offer): boolean {
  return categoryIds.length + productIds.length > 0;
}

/** As the controls hold them: a number as its digits, and what is unset as blank. */
export function valuesOf(offer: Offer | undefined): OfferValues {
  return {
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, String(offer?.[field] || '')])),
    ...Object.fromEntries(SWITCHES.map((field) => [field, offer?.[field] ?? false])),
    kind: offer?.kind ?? 'percent',
    scope: offer && isForChosenGoods(offer) ? 'goods' : 'cart',
    categoryIds: offer?.categoryIds ?? [],
    products: offer?.products ?? [],
  } as OfferValues;
}

/** Leaves out the uses and sales, so that an order does not make an open form stale. */
export function editedPartOf(offer: Offer): object {
  const fields = [...TEXT_FIELDS, ...SWITCHES, 'categoryIds', 'productIds'] as const;
  return Object.fromEntries(fields.map((field) => [field, offer[field]]));
}
