import { array, number, object, type InferType } from 'yup';
import {
  count,
  entity,
  flag,
  id,
  named,
  options,
  percent,
  person,
  pictured,
  rupees,
  text,
  timestamps,
} from '../api/reply-fields';
import { saleTerms } from '../sales/sale';
import { taxRuleSchema } from '../tax/tax-rule';
import { byDetailKey } from './detail-fields';

const subCategorySchema = entity('SubCategory', object({ ...named, description: text, tax: taxRuleSchema }));

export const categorySchema = entity(
  'Category',
  object({ ...named, description: text, subCategories: array(subCategorySchema).defined() }),
);

const priceCut = {
  percentOff: percent,
  regularPrice: rupees.meta({ description: 'The price without the sale, in rupees.' }),
};
const ONLY_IN_A_SALE = { description: "Present while `price` is a sale price. Never in an admin's replies." };

export const variantSchema = entity(
  'Variant',
  object({
    _id: id,
    /** Such as `{ Size: 'M' }`. Empty for a plain product. */
    options,
    sku: text.nullable(),
    price: rupees,
    sale: object({ ...priceCut, regularTaxRate: percent })
      .optional()
      .default(undefined)
      .meta(ONLY_IN_A_SALE),
    /** Includes tax. */
    mrp: rupees.nullable(),
    quantity: count,
    /** Which of the product's pictures shows it. */
    imageUrl: text.nullable(),
    weight: count.nullable().meta({ description: 'In grams.' }),
    /** The rate that applies at this price. */
    taxRate: percent,
    /** The price already includes the tax. */
    taxIncluded: flag,
  }),
);

export const productSchema = entity(
  'Product',
  object({
    ...pictured,
    handle: text.meta({ description: 'Its page is at /products/HANDLE. A new title does not change it.' }),
    description: text,
    brand: text,
    price: rupees.meta({ description: 'The lowest among the variants, in rupees.' }),
    sale: object({ ...saleTerms, ...priceCut })
      .optional()
      .default(undefined)
      .meta(ONLY_IN_A_SALE),
    quantity: count.meta({ description: 'The stock of all variants together.' }),
    sold: count,
    /** Of the reviews that are not hidden. With none, both are 0. */
    rating: object({ average: number().defined(), count }).defined(),
    /** The first is `imageUrl`. */
    images: array(text).defined(),
    /** Never empty. */
    variants: array(variantSchema).defined(),
    /** What the variants use, in their order, such as Size with S, M and L. Empty for a plain product. */
    options: array(object({ name: text, values: array(text).defined() })).defined(),
    /** Each is empty unless given. */
    details: object(byDetailKey(() => text)).defined(),
    /** The product's own rule. */
    tax: taxRuleSchema,
    /** The product's own code, or else its sub-category's. */
    hsn: text,
    /** Only admins see a draft or an archived product, and nobody can buy one. */
    draft: flag,
    archived: flag,
    categoryObj: object(named).defined(),
    subCategoryObj: object(named).defined(),
    userObj: person,
    ...timestamps,
  }),
);

export type SubCategory = InferType<typeof subCategorySchema>;
export type Category = InferType<typeof categorySchema>;
export type Variant = InferType<typeof variantSchema>;
export type Product = InferType<typeof productSchema>;
export type ProductOption = Product['options'][number];
export type ProductDetails = Product['details'];
