import type {
  Category,
  Product,
  SubCategory,
  TaxRule,
  Variant,
} from '@haat/shared-contracts/catalog/product';
import {
  STOCK_REASONS,
  type StockEntry,
  type UnplacedStock,
} from '@haat/shared-contracts/catalog/manage-products';
import { array, object } from 'yup';
import {
  count,
  entity,
  flag,
  id,
  instant,
  named,
  options,
  percent,
  person,
  pictured,
  rupees,
  taxed,
  text,
  timestamps,
} from '@haat/shared-contracts/api/reply-fields';

const tax = entity<TaxRule>(
  'TaxRule',
  object({ hsn: text, rate: percent.nullable(), stepAbove: rupees.nullable(), stepRate: percent.nullable() }),
);

const subCategory = entity<SubCategory>('SubCategory', object({ ...named, description: text, tax }));
export const categoryReply = entity<Category>(
  'Category',
  object({ ...named, description: text, subCategories: array(subCategory).defined() }),
);

const variant = entity<Variant>(
  'Variant',
  object({
    _id: id,
    options,
    sku: text.nullable(),
    price: rupees,
    mrp: rupees.nullable(),
    quantity: count,
    ...taxed,
  }),
);
export const productReply = entity<Product>(
  'Product',
  object({
    ...pictured,
    description: text,
    brand: text,
    price: rupees.meta({ description: 'The lowest among the variants, in rupees.' }),
    quantity: count.meta({ description: 'The stock of all variants together.' }),
    sold: count,
    images: array(text).defined(),
    variants: array(variant).defined(),
    options: array(object({ name: text, values: array(text).defined() })).defined(),
    details: object({ maker: text, origin: text, netQuantity: text, sizeChart: text }).defined(),
    tax,
    hsn: text,
    draft: flag,
    archived: flag,
    categoryObj: object(named).defined(),
    subCategoryObj: object(named).defined(),
    userObj: person,
    ...timestamps,
  }),
);

export const stockHistoryReply = array(
  entity<StockEntry>(
    'StockEntry',
    object({
      _id: text,
      variant: id,
      options,
      sku: text.nullable(),
      retired: flag,
      change: count,
      stockAfter: count,
      reason: text.oneOf(STOCK_REASONS),
      orderId: id.nullable(),
      actor: person,
      createdAt: instant,
    }),
  ),
).defined();

export const unplacedStockReply = array(
  entity<UnplacedStock>(
    'UnplacedStock',
    object({
      _id: id,
      productId: id,
      title: text,
      options,
      quantity: count,
      variants: array(object({ _id: id, options, quantity: count })).defined(),
    }),
  ),
).defined();

export const productsReply = array(productReply).defined();
export const categoriesReply = array(categoryReply).defined();
