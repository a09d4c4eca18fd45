/** The vocabulary of product spreadsheets. */

import { byDetailKey } from '../catalog/detail-fields';

// `packedSize` is the last column, so it is set apart from the other details.
const { packedSize, ...otherDetails } = byDetailKey(({ header }) => header);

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
  ...otherDetails,
  hsn: 'HSN',
  taxRate: 'Tax rate',
  stepAbove: 'Higher rate above',
  stepRate: 'Higher rate',
  productId: 'Product ID',
  variantId: 'Variant ID',
  variantImage: 'Variant picture',
  weight: 'Weight (g)',
  taxIncluded: 'Price includes tax',
  packedSize,
} as const;

export type SheetField = keyof typeof SHEET_FIELDS;

export const SHEET_FIELD_NAMES = Object.keys(SHEET_FIELDS) as SheetField[];

export const SHEET_FORMATS = ['haat', 'shopify', 'woocommerce'] as const;

export type SheetFormat = (typeof SHEET_FORMATS)[number];

export const SHEET_LIMITS = { rows: 200_000, bytes: 100 * 1024 * 1024 } as const;

/** A cell that empties its field. A blank cell changes nothing. */
export const CLEAR_CELL = '[clear]';
