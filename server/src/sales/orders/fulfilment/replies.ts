import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type * as Fulfilment from '@haat/shared-contracts/orders/fulfilment';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { array, object } from 'yup';
import { addressFields } from '../../../core/addresses/replies';
import { count, entity, flag, id, idsReply, instant, person, rupees, text } from '@haat/shared-contracts/api/reply-fields';
import { tracking } from '../replies';

const orderEvent = entity<Fulfilment.OrderEvent>(
  'OrderEvent',
  object({
    at: instant,
    by: text.meta({ description: "A name. For a buyer, anyone else is 'the shop'." }),
    status: text.oneOf(ORDER_STATUSES).optional(),
    corrected: array(text.oneOf(Object.keys(addressFields) as (keyof AddressFields)[])),
    tracking: object(tracking).optional(),
    returned: object({
      _id: id,
      lines: array(object({ variant: id, count })).defined(),
      refund: rupees,
      restocked: flag.optional(),
      refundNote: text.optional(),
    }).optional(),
  }),
);

export const timelineReply = entity<Fulfilment.OrderTimeline>(
  'OrderTimeline',
  object({ events: array(orderEvent).defined(), sent: flag }),
);

export const orderBuyerReply = entity<Fulfilment.OrderBuyer>(
  'OrderBuyer',
  object({
    rejectedParcels: count,
    blockedAccount: person.nullable(),
    blockable: flag,
    inShop: count,
    withCourier: count,
  }),
);

export const blockReply = entity<Fulfilment.BlockOutcome>(
  'BlockOutcome',
  object({ cancelled: idsReply, withCourier: idsReply }),
);

export const deletedBuyerBlocksReply = array(
  entity<Fulfilment.DeletedBuyerBlock>(
    'DeletedBuyerBlock',
    object({ _id: id, mobiles: array(text).defined() }),
  ),
).defined();

export const unblockReply = object({ _id: id }).defined();
export const deliveryReply = object({ served: flag }).defined();
