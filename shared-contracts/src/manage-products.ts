/** What only a super admin sees of the catalogue. */

import type { UserName, Variant } from './entities';

export const PRODUCT_STATES = ['live', 'draft', 'archived'] as const;
export const MANAGE_SORTS = ['newest', 'oldest', 'price-asc', 'price-desc', 'popular'] as const;
export type ManageSort = (typeof MANAGE_SORTS)[number];
export const MOST_PRODUCTS_AT_ONCE = 500;

export const STOCK_REASONS = ['opening', 'edit', 'order', 'order-undone', 'import', 'return'] as const;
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
