import { array, object, type InferType } from 'yup';
import { addressFieldsSchema } from '../addresses/address';
import { count, entity, flag, id, instant, rupees, text } from '../api/reply-fields';

const buyerFields = {
  /** The user's id. A buyer without an account has one too. */
  _id: id,
  name: text,
  hasAccount: flag,
  email: text.meta({ description: 'Empty for a buyer without an account.' }),
  /** Of the latest order. */
  address: addressFieldsSchema.nullable(),
  lastOrderAt: instant.nullable(),
  orders: count,
  spend: rupees.meta({ description: 'Delivered orders with tax, less returns. In rupees.' }),
  onItsWay: rupees.meta({ description: 'Open orders, with tax. In rupees.' }),
  rejectedParcels: count.meta({ description: "By account, or by the latest order's mobile number." }),
  blocked: flag,
};

const buyerNoteSchema = entity('BuyerNote', object({ _id: id, text, by: text, createdAt: instant }));

export const buyerSchema = entity('Buyer', object(buyerFields));
export const buyerWithNotesSchema = entity(
  'BuyerWithNotes',
  object({ ...buyerFields, notes: array(buyerNoteSchema).defined() }),
);

export type Buyer = InferType<typeof buyerSchema>;
export type BuyerNote = InferType<typeof buyerNoteSchema>;
export type BuyerWithNotes = InferType<typeof buyerWithNotesSchema>;
