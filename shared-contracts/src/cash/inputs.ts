import { object, type InferType } from 'yup';
import { date, id, trimmedText } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { CASH_STATES } from './cash';

export const cashQuerySchema = listQuerySchema.shape({
  state: trimmedText('state').oneOf(CASH_STATES, `state must be one of: ${CASH_STATES.join(', ')}`),
});

export const markPaidSchema = object({
  order: id('Order ID').meta({ description: 'Pays the balance of this order.' }),
  deliveredUpTo: date('Delivered Up To')
    .meta({ description: 'YYYY-MM-DD. Pays each order delivered by then for which nothing was paid.' })
    .test(
      'one',
      'Delivered Up To is required, unless an order is given in its place',
      (value, { parent }) => Boolean(value) !== Boolean((parent as { order?: unknown }).order),
    ),
});

export type MarkPaidInput = InferType<typeof markPaidSchema>;
