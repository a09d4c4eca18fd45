import { array, object, type InferType } from 'yup';
import { LIMITS } from '../limits';
import { ORDER_STATUSES } from '../order-status';
import { decimal, id, trimmedText, wholeNumber } from './fields';

/** A client may send the whole product where its id belongs. */
function idOf(value: unknown): unknown {
  return typeof value === 'object' && value !== null && '_id' in value ? value._id : value;
}

const line = object({
  product: id('Product ID').transform(idOf).required('Product ID is undefined'),
  /** May be left out for a product with one variant. */
  variant: id('Variant'),
  count: wholeNumber('Count', 1, LIMITS.lineCount).required('Count is required'),
  /** The price that the shopper saw. It is only a cross-check. */
  price: decimal('Price'),
})
  .typeError('Each of products must be an object')
  .required('Each of products must be an object');

const lines = array(line)
  .typeError('Products must be a list')
  .required('Products is required')
  .max(LIMITS.cartLines, `Products can have at most ${LIMITS.cartLines} lines`);

export const cartSchema = object({ products: lines });

export const orderSchema = object({
  products: lines.min(1, 'Products must have at least one line'),
  grandTotal: decimal('Grand Total'),
  paymentType: trimmedText('Payment Type').oneOf(['COD'], 'Payment Type must be COD').default('COD'),
});

export const orderStatusSchema = object({
  orderStatus: trimmedText('Order Status')
    .required('Order Status is required')
    .oneOf(ORDER_STATUSES, `Order Status must be one of: ${ORDER_STATUSES.join(', ')}`),
});

export type LineInput = InferType<typeof line>;
export type CartInput = InferType<typeof cartSchema>;
export type OrderInput = InferType<typeof orderSchema>;
