import { readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';

/** Stored like a draft, so that it ends with the tab or at a logout. */
const VIEWED = 'viewed-products';
const MAX_REMEMBERED = 10;

/** Their ids, the latest first. */
export function viewedProducts(): string[] {
  return readDraft<string[]>(VIEWED) ?? [];
}

export function rememberViewed(productId: string): void {
  saveDraft(VIEWED, [...new Set([productId, ...viewedProducts()])].slice(0, MAX_REMEMBERED));
}
