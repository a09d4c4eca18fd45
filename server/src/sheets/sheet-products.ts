/** A spreadsheet's products, in Haat's terms. Whatever is undefined was not in the file, and changes nothing. */

import type { ProductDetails, TaxRule } from '@haat/shared-contracts/entities';
import type { SheetField, SheetFormat, SheetNote } from '@haat/shared-contracts/sheets';

export interface SheetVariant {
  /** As the spreadsheet numbers it. */
  row: number;
  /** Only Haat's own export has ids. */
  id?: string;
  sku?: string;
  options?: Record<string, string>;
  pricePaise?: number;
  /** Null clears it. */
  mrpPaise?: number | null;
  /** Another shop's compare-at or regular price. It becomes the MRP only where it is above the price with tax. */
  listPricePaise?: number | null;
  stock?: number;
}

export interface SheetProduct {
  row: number;
  id?: string;
  handle?: string;
  title?: string;
  brand?: string;
  description?: string;
  category?: string;
  subCategory?: string;
  images?: string[];
  draft?: boolean;
  details?: Partial<ProductDetails>;
  tax?: Partial<TaxRule>;
  /** Never empty. */
  variants: SheetVariant[];
}

export interface Sheet {
  format: SheetFormat;
  headers: string[];
  /** The header that each field was read from. */
  columns: Partial<Record<SheetField, string>>;
  products: SheetProduct[];
  /** What the file holds that is no product for Haat. */
  skipped: SheetNote[];
  /** With any of these, nothing may be imported. */
  problems: SheetNote[];
}

export interface ReadOptions {
  /** Headers chosen by hand, which win over those that are recognised. */
  map?: Partial<Record<SheetField, string>>;
  onRows?: (count: number) => void;
}
