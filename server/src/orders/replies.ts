import type * as Entities from '@haat/shared-contracts/entities';
import { ORDER_STATUSES } from '@haat/shared-contracts/order-status';
import { array, object } from 'yup';
import { addressFields } from '../addresses/replies';
import {
  count,
  entity,
  id,
  options,
  person,
  pictured,
  rupees,
  taxed,
  text,
  timestamps,
  totals,
} from '../openapi/reply-parts';

const orderLine = entity<Entities.OrderLine>(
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
export const orderReply = entity<Entities.Order>(
  'Order',
  object({
    _id: id,
    products: array(orderLine).defined(),
    ...totals,
    paymentType: text.oneOf(['COD'] as const),
    orderStatus: text.oneOf(ORDER_STATUSES),
    orderBy: person,
    shippingAddress: object(addressFields).defined(),
    ...timestamps,
    __v: count.meta({ description: 'Counts the changes made to the order.' }),
  }),
);

export const ordersReply = array(orderReply).defined();
