import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, rupees, taxed, text } from '../api/reply-fields';
import { amountsSchema, deliveryDate, lineAmounts, offerNameSchema } from './amounts';

const COUPON_REFUSALS = [
  'unknown',
  'not-started',
  'ended',
  'used-up',
  'already-used',
  'not-first-order',
  'other-goods',
  'below-minimum',
  /** The code is good, but an automatic offer saves more. An order that gives the code is still placed. */
  'better-offer',
] as const;

const quoteLineSchema = object({ product: id, variant: id, count, price: rupees, ...taxed, ...lineAmounts });

export const quoteSchema = entity(
  'Quote',
  amountsSchema.shape({
    /** One for each variant. Goods that are no longer sold are left out. */
    lines: array(quoteLineSchema).defined(),
    /** An order has at most one. `saved` is the discount, or the delivery charge that it waives. */
    offer: offerNameSchema.shape({ saved: rupees }).nullable().defined(),
    /** Why the code was not applied. The figures are those without it. */
    refusedCoupon: object({ code: text, reason: text.oneOf(COUPON_REFUSALS), message: text })
      .nullable()
      .defined(),
    /** The offers that would save more, nearest first. `addMore` is 0 for a code that can be used now. */
    offersInReach: array(offerNameSchema.shape({ addMore: rupees })).defined(),
    /** Null unless delivery is charged and more goods would make it free. */
    addForFreeDelivery: rupees.nullable(),
    deliveryDate: deliveryDate.nullable(),
    /** The PIN code is not known, and some zone has its own charge. */
    dependsOnPinCode: flag,
  }),
);

export type Quote = InferType<typeof quoteSchema>;
export type RefusedCoupon = NonNullable<Quote['refusedCoupon']>;
