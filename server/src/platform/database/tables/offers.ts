import type { Dated, Flag, Sequenced } from './columns';

interface Offers extends Sequenced, Dated {
  id: string;
  /** As `normalizeCode` gives it. Null for an automatic offer. */
  code: string | null;
  name: string;
  /** JSON: its `OfferTerms`. */
  terms: string;
  max_uses: number | null;
  max_uses_per_buyer: number | null;
  first_order_only: Flag;
  /** YYYY-MM-DD in India, like `ends_on`. Both days are included. */
  starts_on: string | null;
  ends_on: string | null;
  /** Always 1 for an automatic offer. */
  show_in_cart: Flag;
  paused: Flag;
  /** How many of its orders are neither cancelled nor rejected. */
  uses: number;
  search_text: string;
}

export interface OfferTables {
  offers: Offers;
}
