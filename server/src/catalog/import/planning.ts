import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import type { SheetFormat } from '@haat/shared-contracts/imports/columns';
import type { Row } from '../../platform/database/tables';
import type { Findings } from './findings';
import type { PriceBasis } from './price-basis';
import type { Shelves } from './sub-categories';
import type { Spellings } from './spellings';

/** The columns of a product that an import decides. */
export type ProductColumns = Omit<
  Row<'products'>,
  'seq' | 'sold' | 'archived_at' | 'created_by' | 'created_at' | 'updated_at'
>;
export type VariantColumns = Omit<Row<'variants'>, 'retired_at'>;

/** An id, and only the columns that change. */
export type Edit<Columns> = Partial<Columns> & { id: string };

/** All that an import writes to products, worked out before any lock is taken. */
export interface Writes {
  /** One without a picture has an empty `image_url`. */
  products: ProductColumns[];
  productEdits: Edit<ProductColumns>[];
  variants: VariantColumns[];
  variantEdits: Edit<VariantColumns>[];
  /** The stock that variants are to have. How far that moves it is known only once they are locked. */
  stocks: { id: string; stock: number }[];
  /** The products whose further pictures are replaced. */
  repictured: string[];
  pictures: Row<'more_pictures'>[];
}

/** What the planning of each product works with. */
export interface Planning {
  options: ImportOptions;
  format: SheetFormat;
  /** The shop's setting. */
  taxIncluded: boolean;
  collectsTax: boolean;
  prices: PriceBasis;
  spellings: Spellings;
  findings: Findings;
  shelves: Shelves;
  writes: Writes;
  newProductId(): string;
  newVariantId(): string;
  /** The links to this shop's own pictures that lead to none. */
  lostPictures: Set<string>;
  skuHolders: Map<string, string>;
  /** SKUs that a row takes from another variant. That is sound only if the file gives that variant another. */
  skusWanted: { row: number; sku: string }[];
  skusGivenUp: Set<string>;
}

export function differences<Columns extends object>(before: Columns, after: Columns): Partial<Columns> {
  const changed: Partial<Columns> = {};
  for (const column in after) if (after[column] !== before[column]) changed[column] = after[column];
  return changed;
}
