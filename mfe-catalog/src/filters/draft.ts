import { readRupees, type ListingChoices } from '../listing/listing-choices';

/** What is ticked and typed in the drawer, and not yet applied. */
export interface Draft extends Omit<ListingChoices, 'minPrice' | 'maxPrice'> {
  minPrice: string;
  maxPrice: string;
}

export function toDraft(choices: ListingChoices): Draft {
  return { ...choices, minPrice: String(choices.minPrice ?? ''), maxPrice: String(choices.maxPrice ?? '') };
}

export function priceError({ minPrice, maxPrice }: Draft): string | undefined {
  if ([minPrice, maxPrice].some((text) => text.trim() && readRupees(text) === null))
    return 'Write each price in rupees, like 499.';
  if ((readRupees(minPrice) ?? 0) > (readRupees(maxPrice) ?? Infinity))
    return 'The lowest price is above the highest.';
  return undefined;
}

/** An invalid price range is left out, so that the counts still follow the other filters. */
export function fromDraft(draft: Draft): ListingChoices {
  if (priceError(draft)) return { ...draft, minPrice: null, maxPrice: null };
  return { ...draft, minPrice: readRupees(draft.minPrice), maxPrice: readRupees(draft.maxPrice) };
}
