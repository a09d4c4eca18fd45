import type { SheetFormat } from '@haat/shared-contracts/imports/columns';
import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import type { Row } from '../../platform/database/tables';
import type { Findings } from './findings';
import type { PriceBasis } from './price-basis';
import type { Spellings } from './spellings';
import type { ProductColumns, VariantColumns } from './stored-products';
import type { Placements } from './sub-categories';

/** An id, and only the columns that change. */
export type Edit<Columns> = Partial<Columns> & { id: string };

/** All that an import writes to products, worked out before any lock is taken. */
export interface Writes {
  /** One without a picture has an empty `image_url`. */
  products: ProductColumns[];
  productEdits: Edit<ProductColumns>[];
  variants: VariantColumns[];
  variantEdits: Edit<VariantColumns>[];
  /** The stock that variants are to have. The ledger's difference is worked out later, under the lock. */
  stocks: { id: string; stock: number }[];
  /** The products whose further pictures are replaced. */
  picturesReplacedFor: string[];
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
  placements: Placements;
  writes: Writes;
  newProductId(): string;
  newVariantId(): string;
  /** Links to uploaded pictures that do not exist. */
  lostPictures: Set<string>;
  /** The URLs of uploaded photos, by the SKU or handle that they may be named after. */
  photosByCode: Map<string, string[]>;
  skuHolders: Map<string, string>;
  /** SKUs that a row takes from another variant. That is allowed only if the file gives that variant a new SKU. */
  skusWanted: { row: number; sku: string }[];
  skusGivenUp: Set<string>;
}

export function differences<Columns extends object>(before: Columns, after: Columns): Partial<Columns> {
  const changed: Partial<Columns> = {};
  for (const column in after) if (after[column] !== before[column]) changed[column] = after[column];
  return changed;
}
