import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import type { StatusOutcome } from '@haat/shared-contracts/orders/fulfilment';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { array, object } from 'yup';
import { addressFields } from '../../core/addresses/replies';
import {
  count,
  entity,
  flag,
  id,
  idsReply,
  options,
  person,
  pictured,
  rupees,
  taxed,
  text,
  timestamps,
  totals,
} from '@haat/shared-contracts/api/reply-fields';

const orderLine = entity<OrderLine>(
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
  }),
);

export const tracking = { courier: text, trackingNumber: text };

export const orderReply = entity<Order>(
  'Order',
  object({
    _id: id,
    products: array(orderLine).defined(),
    ...totals,
    paymentType: text.oneOf(['COD'] as const),
    orderStatus: text.oneOf(ORDER_STATUSES),
    orderBy: person,
    shippingAddress: object(addressFields).defined(),
    ...tracking,
    buyerWarning: object({ rejectedParcels: count, blocked: flag })
      .optional()
      .meta({ description: "Only in the super admins' list, and only when there is something to warn of." }),
    ...timestamps,
    __v: count.meta({ description: 'Counts the changes made to the order.' }),
  }),
);

export const ordersReply = array(orderReply).defined();

export const statusOutcomeReply = entity<StatusOutcome>(
  'StatusOutcome',
  object({ updated: idsReply, refused: array(object({ _id: id, reason: text })).defined() }),
);
