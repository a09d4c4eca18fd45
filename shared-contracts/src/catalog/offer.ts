import type { Variant } from './product';
import { percentOff } from '../money';

export interface Offer {
  /** The one whose price, MRP and tax are shown. */
  variant: Variant;
  /** Others cost more. */
  from: boolean;
}

/** The lowest price that can be bought, and at that price the smallest discount, so neither promises too much. */
export function offerOf(variants: Variant[]): Offer {
  const inStock = variants.filter(({ quantity }) => quantity > 0);
  const offered = inStock.length > 0 ? inStock : variants;
  const variant = offered.reduce((best, each) =>
    (each.price - best.price || percentOff(each) - percentOff(best)) < 0 ? each : best,
  );
  return { variant, from: offered.some(({ price }) => price !== variant.price) };
}
