import { percentOff } from '../money';
import type { Variant } from './product';

export interface DisplayedPrice {
  /** The variant whose price, MRP and tax are shown. */
  variant: Variant;
  /** Other variants cost more, so the price reads "From …". */
  from: boolean;
}

/** The lowest price that can be bought, and at that price the smallest discount, so neither promises too much. */
export function displayedPriceOf(variants: Variant[]): DisplayedPrice {
  const inStock = variants.filter(({ quantity }) => quantity > 0);
  const candidates = inStock.length > 0 ? inStock : variants;
  const variant = candidates.reduce((best, each) =>
    (each.price - best.price || percentOff(each) - percentOff(best)) < 0 ? each : best,
  );
  return { variant, from: candidates.some(({ price }) => price !== variant.price) };
}
