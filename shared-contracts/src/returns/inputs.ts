import { array, object, type InferType } from 'yup';
import { flag, id, requiredText, text, trimmedText, wholeNumber } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { LIMITS } from '../limits';
import { REQUEST_STATES, RETURN_LIMITS, RETURN_REASONS } from './names';

const requestedLine = object({
  variant: id('Variant').required('Variant is required'),
  count: wholeNumber('Count', 1, LIMITS.lineCount * LIMITS.cartLines).required('Count is required'),
  exchangeFor: id('Exchange For').meta({
    description:
      'Another variant of the product. Give it on every line for an exchange, or on none for a return.',
  }),
})
  .typeError('Each of lines must be an object')
  .required('Each of lines must be an object');

export const returnRequestInputSchema = object({
  lines: array(requestedLine)
    .typeError('Lines must be a list')
    .required('Lines is required')
    .min(1, 'Lines must have at least one line')
    .max(LIMITS.cartLines, `Lines can have at most ${LIMITS.cartLines} lines`),
  reason: trimmedText('Reason')
    .oneOf(RETURN_REASONS, `Reason must be one of: ${RETURN_REASONS.join(', ')}`)
    .required('Reason is required'),
  note: text('Details', RETURN_LIMITS.noteLength).default(''),
  upiId: text('UPI ID', 100)
    .default('')
    .matches(/^[a-z\d][\w.-]*@[a-z][a-z\d.]*$/i, {
      message: 'UPI ID must look like name@bank',
      excludeEmptyString: true,
    }),
});

export const approvalSchema = object({ answer: text('Message', RETURN_LIMITS.noteLength).default('') });
export const refusalSchema = object({ answer: requiredText('Message', RETURN_LIMITS.noteLength) });
export const receiptSchema = object({ restock: flag('Restock').required('Restock is required') });

export const requestQuerySchema = listQuerySchema.shape({
  state: trimmedText('state').oneOf(REQUEST_STATES, `state must be one of: ${REQUEST_STATES.join(', ')}`),
});

export type ReturnRequestInput = InferType<typeof returnRequestInputSchema>;
export type RequestQuery = InferType<typeof requestQuerySchema>;
