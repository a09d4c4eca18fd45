/** What the remote and its service agree on. */

export const SERVICE = 'back-in-stock';

export interface Wanted {
  productId: string;
  /** Without it, any variant will do. */
  variantId?: string;
}

export interface Demand {
  productId: string;
  title: string;
  shoppers: number;
}
