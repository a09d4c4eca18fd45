import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { id } from '../api/reply-fields';
import { orderSchema } from '../orders/order';
import { buyerSchema, buyerWithNotesSchema } from './buyer';
import { noteInputSchema } from './inputs';

export const listBuyers = defineCall({
  method: 'GET',
  path: '/api/buyers',
  access: 'super-admin',
  summary: 'Lists those who have ordered, latest first. `q` is a name, an e-mail or a whole mobile number',
  query: listQuerySchema,
  reply: array(buyerSchema).defined(),
});

export const getBuyer = defineCall({
  method: 'GET',
  path: '/api/buyers/:userId',
  access: 'super-admin',
  summary: "A buyer's figures, and the shop's notes on them",
  reply: buyerWithNotesSchema,
});

export const listBuyerOrders = defineCall({
  method: 'GET',
  path: '/api/buyers/:userId/orders',
  access: 'super-admin',
  summary: "Lists a buyer's orders, newest first",
  query: listQuerySchema.omit(['q']),
  reply: array(orderSchema).defined(),
});

export const addBuyerNote = defineCall({
  method: 'POST',
  path: '/api/buyers/:userId/notes',
  access: 'super-admin',
  summary: 'Adds a note on a buyer, which they never see',
  body: noteInputSchema,
  creates: true,
  reply: object({ _id: id }).defined(),
});

export const deleteBuyerNote = defineCall({
  method: 'DELETE',
  path: '/api/buyer-notes/:noteId',
  access: 'super-admin',
  summary: 'Deletes a note on a buyer',
});
