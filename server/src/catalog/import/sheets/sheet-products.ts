/** A spreadsheet's products, in Haat's terms. Whatever is undefined was not in the file, and changes nothing. */

import type { ProductDetails } from '@haat/shared-contracts/catalog/product';
import type { SheetField, SheetFormat } from '@haat/shared-contracts/imports/columns';
import type { SheetNote } from '@haat/shared-contracts/imports/import-job';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';

export interface SheetVariant {
  /** As the spreadsheet numbers it. */
  row: number;
  /** Only Haat's own export has ids. */
  id?: string;
  sku?: string;
  options?: Record<string, string>;
  pricePaise?: number;
  /** Whether that price includes tax, where the row or the header says. */
  taxIncluded?: boolean;
  /** Null clears it. */
  mrpPaise?: number | null;
  /** Another shop's compare-at or regular price. It becomes the MRP only where it is above the price with tax. */
  listPricePaise?: number;
  stock?: number;
  /** The other shop did not count it, so its figure serves only where there is no default stock. */
  untrackedStock?: number;
  /** In grams. Null clears it. */
  weight?: number | null;
  image?: string;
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
  /** The product keeps none of its pictures but those in `images`. */
  clearImages?: true;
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
  unreadColumns: string[];
  /** The headers that a field could be read from, where there are several and none was chosen. */
  candidates: Partial<Record<SheetField, string[]>>;
  /** Another shop's export, which shows that its prices are not Indian retail prices. */
  foreign: boolean;
  products: SheetProduct[];
  /** Rows and sheets that were left out. */
  skipped: SheetNote[];
  /** Values that were adjusted while reading. */
  notes: SheetNote[];
  /** With any of these, nothing may be imported. */
  problems: SheetNote[];
}

export interface ReadOptions {
  /** Headers chosen by hand, which win over those that are recognised. */
  map?: Partial<Record<SheetField, string>>;
  /** The URLs of uploaded photos, by file name in lower case. */
  photos?: ReadonlyMap<string, string>;
  onRows?: (count: number) => void;
}
