import { object, type InferType } from 'yup';
import { entity, percent, rupees, text } from '../api/reply-fields';

/** What a merchant has set for a product or a sub-category. What a product leaves unset, its sub-category decides. */
export const taxRuleSchema = entity(
  'TaxRule',
  object({
    /** Empty when unset. */
    hsn: text,
    /** Null when unset. */
    rate: percent.nullable(),
    /** A piece whose taxable value is above `stepAbove` is taxed at `stepRate`. Both or neither are set. */
    stepAbove: rupees.nullable(),
    stepRate: percent.nullable(),
  }),
);

export type TaxRule = InferType<typeof taxRuleSchema>;
