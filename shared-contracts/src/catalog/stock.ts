import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, instant, options, person, text } from '../api/reply-fields';

/** One line of a product's stock history. */
export const stockEntrySchema = entity(
  'StockEntry',
  object({
    _id: text,
    variant: id,
    options,
    sku: text.nullable(),
    /** The product no longer has this variant. */
    retired: flag,
    change: count,
    /** Of this variant. */
    stockAfter: count,
    reason: text.oneOf([
      'opening',
      'edit',
      'order',
      'order-undone',
      'import',
      'return',
      'placed',
      'lost',
    ] as const),
    orderId: id.nullable(),
    actor: person,
    createdAt: instant,
  }),
);

/** Pieces that came back to a removed variant. They are off sale until the merchant says where they go. */
export const unplacedStockSchema = entity(
  'UnplacedStock',
  object({
    /** The removed variant's id. */
    _id: id,
    productId: id,
    title: text,
    options,
    quantity: count,
    /** The variants that the product has now. */
    variants: array(object({ _id: id, options, quantity: count })).defined(),
  }),
);

export type StockEntry = InferType<typeof stockEntrySchema>;
export type StockReason = StockEntry['reason'];
export type UnplacedStock = InferType<typeof unplacedStockSchema>;
