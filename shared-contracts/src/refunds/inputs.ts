import { object, type InferType } from 'yup';
import { id, text, trimmedText } from '../api/input-fields';
import { listQuerySchema } from '../api/list';

const STATES = ['owed', 'paid', 'exchanged'] as const;

export const refundQuerySchema = listQuerySchema.omit(['q']).shape({
  state: trimmedText('state')
    .oneOf(STATES, `state must be one of: ${STATES.join(', ')}`)
    .meta({ description: 'Only the refunds in which this amount is above 0.' }),
  order: id('order'),
});

export const refundPaymentSchema = object({ reference: text('Reference', 100).default('') });

export type RefundQuery = InferType<typeof refundQuerySchema>;
