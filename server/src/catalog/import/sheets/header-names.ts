import { byDetailKey } from '@haat/shared-contracts/catalog/detail-fields';
import type { SheetField, SheetFormat } from '@haat/shared-contracts/imports/columns';

/** Columns of other shops' files that decide how a row is read, but are not Haat fields. */
type ShopColumn =
  | 'published'
  | 'shipped'
  | 'giftCard'
  | 'weightKg'
  | 'weightLbs'
  | 'weightOz'
  | `${'length' | 'breadth' | 'height'}${'Cm' | 'In'}`
  | 'shopCategory'
  | 'shopId'
  | 'kind'
  | 'parent'
  | 'visibility'
  | 'shortDescription'
  | 'inStock'
  | 'option4Value'
  | 'tracker'
  | 'taxable'
  | 'weightUnit'
  | 'saleStarts'
  | 'saleEnds';

/** The columns of pictures after the first, such as Image 2. */
type PictureColumn = `picture${number}`;

export type Column = SheetField | ShopColumn | PictureColumn;
type Names = Partial<Record<Column, string>>;

/** Case, spacing, punctuation and a unit such as (₹) do not count. */
export function headerKey(header: string): string {
  return header
    .slice(0, 200)
    .toLowerCase()
    .replace(
      /[([](?:in )?(?:₹|\?|rs\.?|inr|rupees|pcs|nos|units|required|optional)[)\]]|[ _](?:in )?(?:rs|inr)\.?$/g,
      '',
    )
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

const SIDES: Names = {
  lengthCm: 'length (cm), length in cm, package length (cm)',
  breadthCm: 'breadth (cm), breadth in cm, width (cm), width in cm, package breadth (cm), package width (cm)',
  heightCm: 'height (cm), height in cm, package height (cm)',
  lengthIn: 'length (in)',
  breadthIn: 'breadth (in), width (in)',
  heightIn: 'height (in)',
};

/** Accepted as well as Haat's own headers. */
const COMMON: Names = {
  sku: 'sku code, sku id, sku no, seller sku, product sku, item sku, item code, product code, article no, article number, item no, item number, part no, part number, code',
  title: 'product name, product title, item name, name, product, item, particulars, नाम',
  brand: 'brand name, make, ब्रांड',
  category: 'category name, product category, main category, department, श्रेणी',
  subCategory: 'sub-category name, product sub-category, subcat, product type, उपश्रेणी',
  description: 'product description, item description, long description, desc, details, विवरण',
  price:
    'selling price, sale price, sales price, offer price, our price, unit price, selling rate, sale rate, rate, sp, कीमत, मूल्य',
  mrp: 'maximum retail price, max retail price, mrp price, list price',
  stock:
    'stock quantity, stock qty, quantity, qty, quantity in stock, closing stock, current stock, available stock, opening stock, inventory, on hand, स्टॉक',
  images: 'picture, picture url, images, image, image url, image urls, image link, photos, photo, photo url',
  ...byDetailKey(({ otherHeaders }) => otherHeaders),
  variantImage: 'variant image, variant photo',
  weight: 'weight in grams, weight grams, weight gm, weight gms, grams',
  weightKg: 'weight (kg), weight in kg, weight kgs',
  packedSize: 'packed size, package size, package dimensions, parcel size',
  ...SIDES,
  hsn: 'hsn code, hsn/sac, hsn/sac code, hsn no',
  taxRate: 'gst rate, gst, gst percent, tax percent, gst slab',
  taxIncluded:
    'prices include tax, price includes gst, tax included, gst included, tax inclusive, gst inclusive, inclusive of tax, inclusive of gst',
};

const SHOPIFY: Names = {
  handle: 'url handle',
  brand: 'vendor',
  description: 'body (html)',
  subCategory: 'type, custom product type',
  sku: 'variant sku',
  price: 'variant price, price / india',
  mrp: 'variant compare at price, compare-at price',
  stock: 'variant inventory qty, inventory quantity',
  images: 'image src, product image url',
  variantImage: 'variant image, variant image url',
  published: 'published, published on online store',
  shipped: 'variant requires shipping, requires shipping',
  giftCard: 'gift card',
  shopCategory: 'product category',
  tracker: 'variant inventory tracker, inventory tracker',
  taxable: 'variant taxable, charge tax',
  weight: 'variant grams, weight value (grams)',
  weightUnit: 'variant weight unit, weight unit for display',
};

const WOOCOMMERCE: Names = {
  title: 'name',
  brand: 'brands',
  subCategory: 'categories',
  price: 'sale price',
  mrp: 'regular price',
  images: 'images',
  option1Name: 'attribute 1 name',
  option1Value: 'attribute 1 value(s)',
  option2Name: 'attribute 2 name',
  option2Value: 'attribute 2 value(s)',
  option3Name: 'attribute 3 name',
  option3Value: 'attribute 3 value(s)',
  option4Value: 'attribute 4 value(s)',
  shopId: 'id',
  kind: 'type',
  parent: 'parent',
  published: 'published',
  visibility: 'visibility in catalog, visibility in catalogue',
  shortDescription: 'short description',
  inStock: 'in stock?',
  taxable: 'tax status',
  weightKg: 'weight (kg)',
  weightLbs: 'weight (lbs)',
  weightOz: 'weight (oz)',
  ...SIDES,
  saleStarts: 'date sale price starts',
  saleEnds: 'date sale price ends',
};

export const OTHER_NAMES: Record<SheetFormat, Names> = {
  haat: COMMON,
  shopify: SHOPIFY,
  woocommerce: WOOCOMMERCE,
};

export function formatOf(keys: string[]): SheetFormat {
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
  if (
    has('urlhandle', 'bodyhtml', 'variantprice', 'variantinventoryqty') ||
    (has('handle') && has('vendor', 'variantsku'))
  )
    return 'shopify';
  if (has('regularprice') && has('type', 'parent', 'published', 'categories', 'saleprice'))
    return 'woocommerce';
  return 'haat';
}
