import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, options, person, rupees, timestamps, totals } from '../api/reply-fields';
import { productSchema } from '../catalog/product';
import type { Quote } from '../pricing/quote';

const shownFields = productSchema.pick([
  '_id',
  'title',
  'imageUrl',
  'brand',
  'price',
  'quantity',
  'sold',
  'variants',
  'categoryObj',
  'subCategoryObj',
  'userObj',
  'createdAt',
  'updatedAt',
]);

/** A product as a cart shows it. `variants` holds only the line's variant, and is empty once that is removed. */
export const cartProductSchema = entity('CartProduct', shownFields);

const cartLineSchema = entity(
  'CartLine',
  object({
    product: cartProductSchema,
    variant: id,
    options,
    count,
    /** The variant's current price. */
    price: rupees,
    seenPrice: rupees.meta({ description: 'The price that the line was saved with, in rupees.' }),
    available: flag.meta({
      description: 'False once the product or variant is deleted. The totals leave such a line out.',
    }),
  }),
);

export const cartSchema = entity(
  'Cart',
  object({
    _id: id,
    products: array(cartLineSchema).defined(),
    ...totals,
    userObj: person,
    /** The owner's newest order. It tells a device that its cart was ordered from another device. */
    lastOrderId: id.nullable(),
    ...timestamps,
  }),
);

export type CartProduct = InferType<typeof cartProductSchema>;
export type CartLine = InferType<typeof cartLineSchema>;
export type Cart = InferType<typeof cartSchema>;

/** A line of a refused order, with its current price and stock. */
export interface CurrentLine {
  product: string;
  variant: string;
  title: string;
  price: number;
  taxRate: number;
  taxIncluded: boolean;
  stock: number;
  available: boolean;
}

/** The `data` of the 409 that refuses an order. It is today's quote, and lists every line of the order. */
export interface OrderConflict extends Omit<Quote, 'lines'> {
  reason: 'price-changed' | 'out-of-stock' | 'unavailable' | 'coupon-refused';
  lines: CurrentLine[];
}
