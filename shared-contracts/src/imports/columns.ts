/** The vocabulary of product spreadsheets. */

/** Each field, under its header in Haat's own files. */
export const SHEET_FIELDS = {
  sku: 'SKU',
  title: 'Title',
  brand: 'Brand',
  category: 'Category',
  subCategory: 'Sub-category',
  description: 'Description',
  price: 'Price',
  mrp: 'MRP',
  stock: 'Stock',
  handle: 'Handle',
  option1Name: 'Option 1 name',
  option1Value: 'Option 1 value',
  option2Name: 'Option 2 name',
  option2Value: 'Option 2 value',
  option3Name: 'Option 3 name',
  option3Value: 'Option 3 value',
  images: 'Pictures',
  status: 'Status',
  maker: 'Maker or importer',
  origin: 'Country of origin',
  netQuantity: 'Net quantity',
  sizeChart: 'Size chart',
  hsn: 'HSN',
  taxRate: 'Tax rate',
  stepAbove: 'Higher rate above',
  stepRate: 'Higher rate',
  productId: 'Product ID',
  variantId: 'Variant ID',
  taxIncluded: 'Price includes tax',
} as const;

export type SheetField = keyof typeof SHEET_FIELDS;

export type SheetFormat = 'haat' | 'shopify' | 'woocommerce';

export const SHEET_LIMITS = { rows: 200_000, bytes: 100 * 1024 * 1024 } as const;

/** A cell that empties its field. A blank cell changes nothing. */
export const CLEAR_CELL = '[clear]';

/** The import options that a note can point to. */
export const NOTE_OPTIONS = ['category', 'stock', 'overwriteStock', 'map', 'pricesIncludeTax'] as const;

export type NoteOption = (typeof NOTE_OPTIONS)[number];

export interface SheetNote {
  /** Null when it is about the whole file. */
  row: number | null;
  /** The header, as the file spells it. */
  column: string | null;
  text: string;
  /** The option that settles it. The page has a field for each, and the command a flag. */
  option?: NoteOption;
}
