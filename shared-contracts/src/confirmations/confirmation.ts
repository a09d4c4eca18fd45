import { object, type InferType } from 'yup';
import { entity, flag, id, instant, text } from '../api/reply-fields';

/** What helps a merchant decide whether an unpaid order is meant. */
export const orderConfirmationSchema = entity(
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
