import { array, object, type InferType, type StringSchema } from 'yup';
import { date, decimal, flag, id, text, trimmedText, wholeNumber } from '../api/input-fields';
import { oneTimeCode } from '../guests/fields';
import { LIMITS } from '../limits';
import { isGstin } from '../tax/gstin';
import { ORDER_STATUSES } from './order-status';

/** The most orders that one call changes or prints. */
export const ORDERS_AT_ONCE = 100;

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

export const cartInputSchema = object({ products: lines });

const coupon = text('Coupon', 100).nullable().meta({ description: 'Case and spaces do not matter.' });

const addressId = id('Address').meta({
  description: "One of the caller's addresses. Left out, the default one.",
});

export const quoteInputSchema = cartInputSchema.shape({
  coupon,
  addressId,
  /** Each may be half typed, and then counts as not known. */
  pinCode: text('PIN Code', LIMITS.addressFieldLength),
  mobile: text('Mobile Number', LIMITS.addressFieldLength),
});

/** With a GSTIN, the invoice is a business one. */
const businessSchema = object({
  gstin: text('GSTIN', 30)
    .transform((value: unknown) =>
      typeof value === 'string' ? value.replace(/\s/g, '').toUpperCase() : value,
    )
    .test('gstin', 'GSTIN is not valid. Check its 15 characters', (value) => !value || isGstin(value)),
  businessName: text('Business Name', 200).matches(/^\P{Cc}*$/u, 'Business Name must be on one line'),
});

const campaignPart = text('Campaign', LIMITS.campaignLength).default('');

export const orderInputSchema = businessSchema.shape({
  campaign: object({ source: campaignPart, medium: campaignPart, name: campaignPart })
    .typeError('Campaign must be an object')
    .optional()
    .default(undefined),
  products: lines.min(1, 'Products must have at least one line'),
  coupon,
  addressId,
  grandTotal: decimal('Grand Total'),
  code: oneTimeCode.meta({ description: 'The one-time code, if the shop asks for one.' }),
  paymentType: trimmedText('Payment Type').oneOf(['COD'], 'Payment Type must be COD').default('COD'),
});

const orderStatus = trimmedText('Order Status')
  .required('Order Status is required')
  .oneOf(ORDER_STATUSES, `Order Status must be one of: ${ORDER_STATUSES.join(', ')}`);

function oneLine(label: string): StringSchema {
  return text(label, 60).matches(/^\P{Cc}*$/u, `${label} must be on one line`);
}

/** A field that is left out stays as it is, and an empty one is cleared. */
export const trackingInputSchema = object({
  courier: oneLine('Courier'),
  trackingNumber: oneLine('Tracking Number'),
});

export const orderStatusSchema = trackingInputSchema.shape({ orderStatus });

export const manyStatusesSchema = object({
  orders: array(id('Order ID').required('Order ID is required'))
    .typeError('Orders must be a list')
    .required('Orders is required')
    .min(1, 'Orders must have at least one id')
    .max(ORDERS_AT_ONCE, `Orders can have at most ${ORDERS_AT_ONCE} ids`),
  orderStatus,
});

export const refundNote = text('Refund Note', 500).default('');

const returnedLine = object({
  variant: id('Variant').required('Variant is required'),
  count: wholeNumber('Count', 1, LIMITS.lineCount * LIMITS.cartLines).required('Count is required'),
})
  .typeError('Each of lines must be an object')
  .required('Each of lines must be an object');

export const returnSchema = object({
  lines: array(returnedLine)
    .typeError('Lines must be a list')
    .required('Lines is required')
    .min(1, 'Lines must have at least one line')
    .max(LIMITS.cartLines, `Lines can have at most ${LIMITS.cartLines} lines`),
  restock: flag('Restock').required('Restock is required'),
  refundNote,
  refundPaid: flag('Refund Paid').meta({ description: 'Otherwise the refund is listed as owed.' }),
  expectedVersion: wholeNumber('Expected Version', 0, 1_00_00_00_000).meta({
    description: "The order's `__v`. With it, a return that is sent twice is recorded once.",
  }),
});

/** An empty field filters nothing. */
export const orderFiltersSchema = object({
  q: text('q', LIMITS.searchLength),
  status: trimmedText('status')
    .transform((value: unknown) => (value === '' ? undefined : value))
    .oneOf(ORDER_STATUSES, `status must be one of: ${ORDER_STATUSES.join(', ')}`),
  from: date('from'),
  to: date('to'),
});

export type LineInput = InferType<typeof line>;
export type CartInput = InferType<typeof cartInputSchema>;
export type OrderInput = InferType<typeof orderInputSchema>;
export type TrackingInput = InferType<typeof trackingInputSchema>;
export type StatusInput = InferType<typeof orderStatusSchema>;
export type ReturnInput = InferType<typeof returnSchema>;
export type OrderFilters = InferType<typeof orderFiltersSchema>;
