import { object, type InferType } from 'yup';
import { defineCall } from '../api/call';
import { flag as flagInput } from '../api/input-fields';
import { entity, flag, id, instant, text } from '../api/reply-fields';

/** What helps a merchant decide whether an unpaid order is meant. */
const orderConfirmationSchema = entity(
  'OrderConfirmation',
  object({
    confirmed: flag,
    confirmedAt: instant.nullable(),
    confirmedBy: text
      .nullable()
      .meta({ description: 'A name. Null if a one-time code confirmed the order.' }),
    repeatOf: id.nullable().meta({ description: 'An earlier order of the same goods to the same mobile.' }),
    guest: object({ email: text, link: text })
      .defined()
      .nullable()
      .meta({ description: 'Null if the buyer has an account. Whoever has the link can cancel the order.' }),
  }),
);
export type OrderConfirmation = InferType<typeof orderConfirmationSchema>;

export const getOrderConfirmation = defineCall({
  method: 'GET',
  path: '/api/orders/:orderId/confirmation',
  access: 'super-admin',
  summary: "Whether an order is confirmed or repeats another, and a guest's e-mail and link",
  reply: orderConfirmationSchema,
});

export const confirmOrder = defineCall({
  method: 'PUT',
  path: '/api/orders/:orderId/confirmation',
  access: 'super-admin',
  scope: 'orders:write',
  summary: 'Marks an order as confirmed by its buyer, or removes the mark',
  body: object({ confirmed: flagInput('Confirmed').required('Confirmed is required') }),
});
