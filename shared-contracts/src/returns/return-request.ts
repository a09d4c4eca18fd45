import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, instant, options, rupees, text, timestamps } from '../api/reply-fields';
import { REQUEST_KINDS, REQUEST_STATES } from './names';

/** Another variant of the same product. */
const exchangeChoiceSchema = object({
  variant: id,
  options,
  difference: rupees.meta({
    description: 'How much more a piece costs, with tax. Negative if it is cheaper.',
  }),
});

export const returnRequestSchema = entity(
  'ReturnRequest',
  object({
    _id: id,
    orderId: id,
    buyerName: text,
    kind: text.oneOf(REQUEST_KINDS),
    state: text.oneOf(REQUEST_STATES),
    lines: array(
      object({
        variant: id,
        title: text,
        options,
        count,
        exchangeFor: exchangeChoiceSchema.nullable().defined(),
      }),
    ).defined(),
    reason: text,
    note: text,
    upiId: text,
    hasPhoto: flag,
    /** What the shop wrote when it approved or refused. */
    answer: text,
    /** The order that an approved exchange made. */
    replacementId: id.nullable(),
    /** Null until the goods have been received. */
    refund: object({ owed: rupees, paid: rupees }).nullable().defined(),
    ...timestamps,
  }),
);

export const orderReturnsSchema = entity(
  'OrderReturns',
  object({
    until: instant.nullable().meta({
      description: 'The end of the return window. Null if the shop has none, or the order is not delivered.',
    }),
    /** What can be asked for now. Empty outside the window, and while a request is open. */
    returnable: array(
      object({ variant: id, count, exchangeChoices: array(exchangeChoiceSchema.defined()).defined() }),
    ).defined(),
    /** Newest first. */
    requests: array(returnRequestSchema).defined(),
    /** For a buyer without an account: the keys of the replacement orders' signed links. */
    orderKeys: array(object({ orderId: id, key: text })).defined(),
  }),
);

export type ExchangeChoice = InferType<typeof exchangeChoiceSchema>;
export type ReturnRequest = InferType<typeof returnRequestSchema>;
export type OrderReturns = InferType<typeof orderReturnsSchema>;
