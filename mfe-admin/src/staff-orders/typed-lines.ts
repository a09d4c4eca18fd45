import { text, wholeNumber } from '@haat/shared-contracts/api/input-fields';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { LineInput } from '@haat/shared-contracts/orders/inputs';
import { array, object } from 'yup';

/** A line in a form, with its count as it is typed. */
export interface TypedLine {
  product: string;
  variant: string;
  name: string;
  imageUrl: string;
  price: number;
  count: string;
}

const id = text('Id', 24).required();

export const typedLinesSchema = array(
  object({
    product: id,
    variant: id,
    count: wholeNumber('Count', 1, LIMITS.lineCount).required('Count is required'),
  }),
)
  .required()
  .min(1, 'Add at least one item')
  .max(LIMITS.cartLines, `An order can have at most ${LIMITS.cartLines} lines`);

/** The lines to send. Undefined while there is none, or a count is not valid. */
export function readLines(lines: unknown[]): LineInput[] | undefined {
  return typedLinesSchema.isValidSync(lines)
    ? typedLinesSchema.cast(lines, { stripUnknown: true })
    : undefined;
}
