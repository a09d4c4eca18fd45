/** Replies about an order after it is placed: its timeline, its returns and its buyer's record. */

import { array, object, type InferType } from 'yup';
import { addressFieldsSchema, type AddressFields } from '../addresses/address';
import { count, entity, flag, id, idsReply, instant, person, rupees, text } from '../api/reply-fields';
import { trackingSchema } from './order';
import { ORDER_STATUSES } from './order-status';
import { PARCEL_STATES } from './parcel-state';

const orderReturnSchema = object({
  _id: id,
  lines: array(object({ variant: id, count })).defined(),
  /** What the buyer paid for these pieces, with tax. */
  refund: rupees,
  /** `restocked` and `refundNote` are sent to super admins only. */
  restocked: flag.optional(),
  refundNote: text.optional(),
});

/** An event has exactly one of the optional fields. */
const orderEventSchema = entity(
  'OrderEvent',
  object({
    at: instant,
    by: text.meta({ description: "A name. For a buyer, anyone else is 'the shop'." }),
    status: text.oneOf(ORDER_STATUSES).optional(),
    /** The fields of the address that were corrected. */
    corrected: array(text.oneOf(Object.keys(addressFieldsSchema.fields) as (keyof AddressFields)[])),
    /** Each line whose count was changed, and the new grand total. */
    itemsChanged: object({
      lines: array(object({ name: text, from: count, to: count })).defined(),
      grandTotal: rupees,
    }).optional(),
    tracking: trackingSchema.optional(),
    parcel: text.oneOf([...PARCEL_STATES, 'on-its-way'] as const).optional(),
    returned: orderReturnSchema.optional(),
  }),
);

export const orderTimelineSchema = entity(
  'OrderTimeline',
  object({
    /** Oldest first. */
    events: array(orderEventSchema).defined(),
    /** The parcel has left the shop at least once, so the buyer cannot cancel. */
    sent: flag,
  }),
);

/** What a super admin needs to know of an order's buyer before blocking them. */
export const orderBuyerSchema = entity(
  'OrderBuyer',
  object({
    rejectedParcels: count,
    /** The buyer if they are blocked, or else a blocked account that used the order's mobile number. */
    blockedAccount: person.nullable(),
    /** False for a super admin and for a deleted account. */
    blockable: flag,
    /** Open orders that a block would cancel. */
    inShop: count,
    /** Dispatched orders, which a block would leave alone. */
    withCourier: count,
  }),
);

export const blockOutcomeSchema = entity(
  'BlockOutcome',
  object({ cancelled: idsReply, withCourier: idsReply }),
);

export const statusOutcomeSchema = entity(
  'StatusOutcome',
  object({ updated: idsReply, refused: array(object({ _id: id, reason: text })).defined() }),
);

/** The mobile numbers that stay blocked after their account, `_id`, was deleted. */
export const deletedBuyerBlockSchema = entity(
  'DeletedBuyerBlock',
  object({ _id: id, mobiles: array(text).defined() }),
);

export type OrderReturn = InferType<typeof orderReturnSchema>;
export type OrderEvent = InferType<typeof orderEventSchema>;
export type OrderTimeline = InferType<typeof orderTimelineSchema>;
export type OrderBuyer = InferType<typeof orderBuyerSchema>;
export type BlockOutcome = InferType<typeof blockOutcomeSchema>;
export type StatusOutcome = InferType<typeof statusOutcomeSchema>;
export type DeletedBuyerBlock = InferType<typeof deletedBuyerBlockSchema>;
