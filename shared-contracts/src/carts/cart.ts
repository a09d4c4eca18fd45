import type { Timestamps, Totals } from '../api/common';
import type { Product, Variant } from '../catalog/product';
import type { UserName } from '../users/user';

/** A product as a cart shows it. `variants` holds only the line's own, and is empty once that is removed. */
export type CartProduct = Pick<
  Product,
  | '_id'
  | 'title'
  | 'imageUrl'
  | 'brand'
  | 'price'
  | 'quantity'
  | 'sold'
  | 'variants'
  | 'categoryObj'
  | 'subCategoryObj'
  | 'userObj'
  | 'createdAt'
  | 'updatedAt'
>;

export interface CartLine {
  product: CartProduct;
  variant: string;
  options: Variant['options'];
  count: number;
  /** Today's price of the variant. */
  price: number;
  /** The price that the line was saved with. */
  seenPrice: number;
  /** False once the product or the variant has been deleted. Such a line is left out of the totals. */
  available: boolean;
}

export interface Cart extends Totals, Timestamps {
  _id: string;
  products: CartLine[];
  userObj: UserName;
  /** The owner's newest order. It tells a device that the cart it holds was ordered on another. */
  lastOrderId: string | null;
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
