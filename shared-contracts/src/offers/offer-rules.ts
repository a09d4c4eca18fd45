export const OFFER_KINDS = ['percent', 'amount', 'free-delivery'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export const OFFER_STATES = ['active', 'scheduled', 'ended', 'used-up', 'paused'] as const;
export type OfferState = (typeof OFFER_STATES)[number];

export const OFFER_LIMITS = {
  codeLength: 30,
  nameLength: 60,
  products: 250,
  categories: 100,
  uses: 1_00_00_000,
  /** Automatic offers and codes shown in the cart that have not ended. Every quote reads them all. */
  shownAtOnce: 25,
} as const;

/** In capitals, without spaces or the invisible marks that come with text copied from a chat. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase();
}
