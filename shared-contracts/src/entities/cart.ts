import type { Timestamps, Totals } from './common';
import type { Product } from './product';
import type { UserName } from './user';

export interface CartLine {
  product: Product;
  variant: string;
  count: number;
  /** Today's price of the variant. */
  price: number;
  /** False once the product has been deleted. Such a line is left out of the totals. */
  available: boolean;
}

export interface Cart extends Totals, Timestamps {
  _id: string;
  products: CartLine[];
  userObj: UserName;
}

/** A line of a refused order, as it stands today. */
export interface CurrentLine {
  product: string;
  variant: string;
  title: string;
  price: number;
  taxRate: number;
  taxIncluded: boolean;
  stock: number;
  available: boolean;
}

/** The `data` of the 409 that refuses an order. It lists every line of the order. */
export interface OrderConflict extends Totals {
  reason: 'price-changed' | 'out-of-stock' | 'unavailable';
  lines: CurrentLine[];
}
