import { array, object, type InferType } from 'yup';
import { addressFieldsSchema } from '../addresses/address';
import {
  count,
  entity,
  flag,
  id,
  options,
  person,
  pictured,
  rupees,
  taxed,
  text,
  timestamps,
} from '../api/reply-fields';
import { amounts, deliveryDate, lineAmounts, offerNameSchema } from '../pricing/amounts';
import { ORDER_STATUSES } from './order-status';
import { PARCEL_STATES } from './parcel-state';

/** A copy made when the order was placed. Clients may read the product's fields here or under `product`. */
const orderLineSchema = entity(
  'OrderLine',
  object({
    ...pictured,
    product: object(pictured).defined(),
    brand: text,
    categoryName: text,
    variant: id,
    options,
    count,
    price: rupees,
    sku: text.nullable(),
    ...taxed,
    ...lineAmounts,
  }),
);

/** Each field is empty until it is set. */
export const trackingSchema = object({ courier: text, trackingNumber: text });

/** Matched by account or by the order's mobile number. */
const buyerWarningSchema = object({ rejectedParcels: count, blocked: flag });

/** The link's `utm_source`, `utm_medium` and `utm_campaign`. */
const campaignSchema = object({ source: text, medium: text, name: text });

export const orderSchema = entity(
  'Order',
  object({
    _id: id,
    products: array(orderLineSchema).defined(),
    ...amounts,
    offer: offerNameSchema.optional().default(undefined),
    refunded: rupees.optional().meta({ description: 'What its returns come to, once it has one.' }),
    deliveryDate: deliveryDate.optional(),
    /** The buyer's, on a business order. */
    gstin: text.optional(),
    businessName: text.optional(),
    paymentType: text.oneOf(['COD'] as const),
    orderStatus: text.oneOf(ORDER_STATUSES),
    orderBy: person,
    shippingAddress: addressFieldsSchema,
    courier: text,
    trackingNumber: text,
    trackingUrl: text.optional().meta({ description: "Only if the courier's tracking page is known." }),
    parcelState: text
      .oneOf(PARCEL_STATES)
      .optional()
      .meta({ description: 'Only while something is wrong with a dispatched parcel.' }),
    exchange: object({ forOrder: id, credit: rupees }).optional().meta({
      description: "Only on an exchange's replacement. The cash to collect is `grandTotal` less `credit`.",
    }),
    campaign: campaignSchema.optional().meta({ description: "Only if a campaign's link brought the buyer." }),
    confirmed: flag
      .optional()
      .meta({ description: "Only in the shop's own list, once the buyer has confirmed." }),
    repeatOf: id
      .optional()
      .meta({ description: "Only in the shop's own list: an earlier order that this may repeat." }),
    buyerWarning: buyerWarningSchema
      .optional()
      .meta({ description: "Only in the super admins' list, and only when there is something to warn of." }),
    ...timestamps,
    __v: count.meta({ description: 'Counts the changes made to the order.' }),
  }),
);

export type OrderLine = InferType<typeof orderLineSchema>;
export type Tracking = InferType<typeof trackingSchema>;
export type BuyerWarning = InferType<typeof buyerWarningSchema>;
export type Campaign = InferType<typeof campaignSchema>;
export type Order = InferType<typeof orderSchema>;
