import type { DetailColumn } from '@haat/shared-contracts/catalog/detail-fields';
import type { StockReason } from '@haat/shared-contracts/catalog/stock';
import type { SectionKind } from '@haat/shared-contracts/home/section-kinds';
import type { Generated } from 'kysely';
import type { Dated, Flag, Sequenced } from './columns';

interface Categories extends Sequenced {
  id: string;
  name: string;
  slug: string;
  description: string;
}

/** Rates are in hundredths of a percent. Null, and an empty HSN, mean unset. */
export interface TaxColumns {
  hsn: Generated<string>;
  tax_rate: number | null;
  step_above_paise: number | null;
  step_rate: number | null;
}

interface Products extends Sequenced, Dated, TaxColumns, Record<DetailColumn, Generated<string>> {
  id: string;
  category_id: string;
  sub_category_id: string;
  title: string;
  description: string;
  image_url: string;
  brand: string;
  /** The lowest among its variants, kept here so that an index can sort by it. */
  price_paise: number;
  sold: number;
  /** The average of the reviews that are not hidden, in tenths of a star, and how many those are. */
  rating: Generated<number>;
  rating_count: Generated<number>;
  search_text: string;
  created_by: string;
  archived_at: number | null;
  draft: Generated<Flag>;
  /** Its identifier in the file that it was imported from. */
  handle: string | null;
  /** The last part of its readable URL, which the API calls its handle. */
  slug: string;
}

interface Variants {
  id: string;
  product_id: string;
  position: number;
  /** JSON. */
  options: string;
  sku: string | null;
  price_paise: number;
  mrp_paise: number | null;
  stock: number;
  /** It counts only while it is one of the product's pictures. */
  image_url: string | null;
  weight_grams: number | null;
  /** Set once the product no longer has this variant. Its row stays for orders and the ledger. */
  retired_at: number | null;
}

interface StockLedger extends Sequenced {
  variant_id: string;
  change: number;
  reason: StockReason;
  order_id: string | null;
  actor_id: string;
  created_at: number;
}

interface Reviews extends Sequenced, Dated {
  id: string;
  product_id: string;
  user_id: string;
  rating: number;
  text: string;
  reply: string;
  hidden: Flag;
  search_text: string;
}

interface Collections extends Sequenced {
  id: string;
  slug: string;
  title: string;
  description: string;
  /** Those picked by hand, separated by commas. If there are none, the columns below are its rule. */
  product_ids: string;
  tags: string;
  brand: string;
  max_price_paise: number | null;
}

interface Sales extends Sequenced {
  id: string;
  title: string;
  percent_off: number;
  /** YYYY-MM-DD, in India. Both days are included. */
  starts_on: string;
  ends_on: string;
  /** All but one of these four are empty. The products are separated by commas. */
  category_id: string;
  sub_category_id: string;
  collection_id: string;
  product_ids: string;
}

export interface CatalogTables {
  categories: Categories;
  sub_categories: Categories & TaxColumns & { category_id: string };
  products: Products;
  /** A product's pictures after its first. */
  more_pictures: { product_id: string; position: number; image_url: string };
  variants: Variants;
  stock_ledger: StockLedger;
  reviews: Reviews;
  collections: Collections;
  sales: Sales;
  home_sections: Record<'title' | 'text' | 'image_url' | 'link' | 'category_id' | 'collection_id', string> & {
    position: number;
    kind: SectionKind;
  };
  /** Photos that were uploaded for an import, by file name in lower case. */
  import_photos: { name: string; url: string; uploaded_at: number };
  /** A linked picture that is to be copied into the shop. `due_at` is null once that has worked or failed. */
  picture_copies: Record<'product_id' | 'link', string> &
    Record<'copy_url' | 'failure', string | null> & { due_at: number | null };
  review_photos: { review_id: string; position: number; image_url: string };
}
