import type { InferType } from 'yup';
import { id, trimmedText } from '../api/input-fields';
import { guestOrderSchema } from '../guests/inputs';
import { orderInputSchema } from '../orders/inputs';

export const ORDER_SOURCES = ['Phone', 'WhatsApp', 'Other'] as const;

export const staffOrderSchema = guestOrderSchema.omit(['code', 'campaign']).shape({
  buyerId: id('Buyer').meta({
    description: 'An account to place it for. Without one, the mobile number is the buyer.',
  }),
  source: trimmedText('Taken By')
    .oneOf(ORDER_SOURCES, `Taken By must be one of: ${ORDER_SOURCES.join(', ')}`)
    .default('Phone'),
});

/** `products` is every line that the order is to have. */
export const orderLinesSchema = orderInputSchema.pick(['products', 'grandTotal']);

export type StaffOrderInput = InferType<typeof staffOrderSchema>;
export type OrderLinesInput = InferType<typeof orderLinesSchema>;
