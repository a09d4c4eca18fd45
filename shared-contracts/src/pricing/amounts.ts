import { object, type InferType } from 'yup';
import { id, rupees, text, totals } from '../api/reply-fields';

const described = (description: string): typeof rupees => rupees.meta({ description });

/**
 * What a quote and an order come to. The grand total is `subtotal` less `discount`, plus `tax` unless prices include
 * it, plus `delivery`, `codFee` and `roundOff`.
 */
export const amounts = {
  ...totals,
  total: described('The goods before any discount and before tax, in rupees.'),
  subtotal: described('The goods at their listed prices. It equals `total` unless prices include tax.'),
  discount: described('What the offer took off `subtotal`.'),
  tax: described('The tax on the goods, after the discount.'),
  delivery: described('Includes its tax.'),
  codFee: described('Includes its tax.'),
  chargesTax: described('The tax within `delivery` and `codFee`.'),
  roundOff: described('What rounding to the rupee added. It can be below 0.'),
};
export const amountsSchema = object(amounts);
export type Amounts = InferType<typeof amountsSchema>;

export const lineAmounts = {
  discount: described("The line's share of the discount."),
  tax: described('The tax on its goods.'),
  amount: described('What its goods cost the buyer, after the discount and with tax.'),
};

export const deliveryDate = text.meta({ description: 'YYYY-MM-DD, in India.' });

/** `code` is null for an automatic offer. */
export const offerNameSchema = object({ _id: id, code: text.nullable(), title: text });
export type OfferName = InferType<typeof offerNameSchema>;
