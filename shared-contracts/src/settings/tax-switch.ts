import { object, type InferType } from 'yup';
import { count, entity, rupees, text } from '../api/reply-fields';

const priceExample = object({ price: rupees, buyerPays: rupees }).defined();

/** What switching 'Prices include tax' would do, with one product as the example of each choice. */
export const taxSwitchSchema = entity(
  'TaxSwitch',
  object({
    title: text.meta({ description: 'The product that is the example.' }),
    now: priceExample,
    convert: priceExample,
    keep: priceExample,
    /** How many prices have tax on or in them, drafts and archived products included. */
    priceCount: count,
    inexactCount: count.meta({ description: 'The prices that would cost a buyer less once converted.' }),
    /** The most by which one of those would fall. */
    largestDrop: rupees,
  }),
);
export type TaxSwitch = InferType<typeof taxSwitchSchema>;
