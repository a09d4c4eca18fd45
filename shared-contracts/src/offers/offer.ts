import { array, number, object, type InferType } from 'yup';
import { count, entity, flag, id, idsReply, pictured, rupees, text, timestamps } from '../api/reply-fields';
import { OFFER_KINDS, OFFER_STATES } from './offer-rules';

/** What decides the price. An order keeps a copy. */
const termsSchema = object({
  kind: text.oneOf(OFFER_KINDS),
  value: number().defined().meta({ description: 'A percentage, rupees, or 0 for free delivery.' }),
  maxDiscount: rupees.nullable(),
  /** Of the goods that the offer is for, at their listed prices. */
  minSubtotal: rupees.nullable(),
  /** With both lists empty, the offer is for the whole cart. */
  productIds: idsReply,
  /** Categories and sub-categories. */
  categoryIds: idsReply,
});

const day = text.nullable().meta({ description: 'YYYY-MM-DD, in India. That day is included.' });

export const offerSchema = entity(
  'Offer',
  termsSchema.shape({
    _id: id,
    /** Null for an automatic offer. */
    code: text.nullable(),
    name: text,
    /** What shoppers read: the name, or else the terms in words. */
    title: text,
    maxUses: count.nullable(),
    maxUsesPerBuyer: count.nullable(),
    firstOrderOnly: flag,
    startsOn: day,
    endsOn: day,
    showInCart: flag,
    paused: flag,
    state: text.oneOf(OFFER_STATES),
    /** The products of `productIds`. */
    products: array(object(pictured)).defined(),
    /** These three leave out cancelled and rejected orders. */
    uses: count,
    sales: rupees.meta({ description: 'The grand totals of its orders, in rupees.' }),
    discountGiven: rupees,
    ...timestamps,
  }),
);

export type OfferTerms = InferType<typeof termsSchema>;
export type Offer = InferType<typeof offerSchema>;
