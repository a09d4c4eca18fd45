/** What only a super admin sees of the catalogue. */

import type { UserName } from '../users/user';
import type { Variant } from './product';

export const PRODUCT_STATES = ['live', 'draft', 'archived'] as const;
export const MANAGE_SORTS = ['newest', 'oldest', 'price-asc', 'price-desc', 'popular'] as const;
export type ManageSort = (typeof MANAGE_SORTS)[number];
export const MAX_PRODUCTS_AT_ONCE = 500;

/** The picture that an import gives a product that has none. */
export const PLACEHOLDER_PICTURE = '/media/41aecb0d124a85d15a42e238670500ac.webp';

/** The placeholder stays only while there is no real picture. */
export function withoutPlaceholder(images: string[]): string[] {
  const real = images.filter((url) => url !== PLACEHOLDER_PICTURE);
  return real.length > 0 ? real : images;
}

export const STOCK_REASONS = [
  'opening',
  'edit',
  'order',
  'order-undone',
  'import',
  'return',
  'placed',
] as const;
export type StockReason = (typeof STOCK_REASONS)[number];

/** One line of a product's stock history. */
export interface StockEntry {
  _id: string;
  variant: string;
  options: Variant['options'];
  sku: string | null;
  /** The product no longer has this variant. */
  retired: boolean;
  change: number;
  /** Of this variant. */
  stockAfter: number;
  reason: StockReason;
  orderId: string | null;
  actor: UserName;
  createdAt: string;
}

/** Pieces that came back to a removed variant. They are off sale until the merchant says where they go. */
export interface UnplacedStock {
  /** The removed variant's id. */
  _id: string;
  productId: string;
  title: string;
  options: Variant['options'];
  quantity: number;
  /** The variants that the product has now. */
  variants: Pick<Variant, '_id' | 'options' | 'quantity'>[];
}
