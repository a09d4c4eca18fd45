import { object, type InferType } from 'yup';
import { entity, id, instant, rupees, text } from '../api/reply-fields';

/** `value` is what the buyer paid for the returned goods. The other three add up to it. */
export const refundAmountsSchema = object({
  value: rupees,
  /** Spent on a replacement order. */
  exchanged: rupees,
  paid: rupees,
  owed: rupees,
}).defined();

/** Each recorded return has one, under the return's id. */
export const refundSchema = entity(
  'Refund',
  refundAmountsSchema.shape({
    _id: id,
    orderId: id,
    buyerName: text,
    /** Empty unless the buyer gave one. */
    upiId: text,
    returnedAt: instant,
    paidAt: instant.nullable(),
    /** Such as the UPI transaction's number. */
    reference: text,
  }),
);

export type RefundAmounts = InferType<typeof refundAmountsSchema>;
export type Refund = InferType<typeof refundSchema>;
