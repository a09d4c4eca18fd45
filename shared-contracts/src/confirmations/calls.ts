import { object } from 'yup';
import { defineCall } from '../api/call';
import { flag } from '../api/input-fields';
import { orderConfirmationSchema } from './confirmation';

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
  body: object({ confirmed: flag('Confirmed').required('Confirmed is required') }),
});
