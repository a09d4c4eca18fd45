import { array, object, type InferType, type StringSchema } from 'yup';
import { requiredText, text, trimmedText, wholeNumber } from '../api/input-fields';
import { listQuerySchema } from '../api/list';
import { isPackedSize, PACKED_SIZE_RULE } from '../catalog/packed-size';
import { slipsQuerySchema } from '../invoices/inputs';
import { LIMITS } from '../limits';
import { PARCEL_STATES } from '../orders/parcel-state';
import { BOOKING_FIELD_NAMES } from './booking-fields';
import { PARCEL_LISTS } from './couriers';
import { COURIER_LIMITS, REMITTANCE_COLUMNS, REPORT_COLUMNS } from './sheet-columns';

const column = object({
  header: text('Header', COURIER_LIMITS.headerLength).default(''),
  field: trimmedText('Field')
    .oneOf(['', ...BOOKING_FIELD_NAMES] as const, 'Field must be empty, or one that a booking sheet can hold')
    .default(''),
  text: text('Text', 200).default(''),
})
  .typeError('Each of columns must be an object')
  .required('Each of columns must be an object');

export const layoutInputSchema = object({
  name: requiredText('Courier', 60).matches(/^\P{Cc}*$/u, 'Courier must be on one line'),
  trackingUrl: text('Tracking Link', 500)
    .default('')
    .matches(/^https:\/\/[\w.-]+[/?#]\S*\{number\}\S*$/, {
      message: 'Tracking Link must start with https:// and have {number} where the tracking number goes',
      excludeEmptyString: true,
    }),
  defaultWeight: wholeNumber('Usual Weight', 1, LIMITS.weightGrams).nullable().default(null),
  defaultSize: text('Usual Size', 40)
    .default('')
    .test('size', `Usual Size ${PACKED_SIZE_RULE}`, isPackedSize),
  columns: array(column)
    .typeError('Columns must be a list')
    .required('Columns is required')
    .max(COURIER_LIMITS.columns, `Columns can have at most ${COURIER_LIMITS.columns} entries`)
    .test(
      'reference',
      "One column must hold the order reference, or the courier's report cannot name the orders",
      (columns) => Array.isArray(columns) && columns.some((each) => each?.field === 'reference'),
    ),
});

export const layoutParamsSchema = object({ layout: requiredText('layout', 24) });

export const bookingQuerySchema = layoutParamsSchema.shape({
  orders: (slipsQuerySchema.fields.orders as StringSchema).notRequired().nonNullable().meta({
    description: 'Ids, separated by commas. Without it, the oldest 1,000 orders that wait to be booked.',
  }),
});

/** For each column, the header to read it from, where that is not found by itself. Empty reads none. */
function chosenHeaders<Column extends string>(columns: Record<Column, string>): Record<Column, StringSchema> {
  const fields = Object.keys(columns).map((name) => [name, text(name, COURIER_LIMITS.headerLength)]);
  return Object.fromEntries(fields) as Record<Column, StringSchema>;
}

export const previewVersion = {
  version: text('version', 40).meta({
    description: "A preview's. If it would now differ, nothing is applied.",
  }),
};

export const reportQuerySchema = object({
  layout: text('layout', 24).meta({ description: 'Whose report it is, for the tracking links.' }),
  ...chosenHeaders(REPORT_COLUMNS),
});

export const remittanceQuerySchema = object(chosenHeaders(REMITTANCE_COLUMNS));

export const parcelQuerySchema = listQuerySchema.omit(['q']).shape({
  list: trimmedText('list')
    .oneOf(PARCEL_LISTS, `list must be one of: ${PARCEL_LISTS.join(', ')}`)
    .default('to-ring'),
});

export const parcelStateSchema = object({
  parcelState: trimmedText('Parcel State')
    .oneOf(
      ['', ...PARCEL_STATES] as const,
      `Parcel State must be empty, or one of: ${PARCEL_STATES.join(', ')}`,
    )
    .default('')
    .meta({ description: 'Empty for a parcel that is on its way to the buyer.' }),
});

export type LayoutInput = InferType<typeof layoutInputSchema>;
export type ReportQuery = InferType<typeof reportQuerySchema>;
export type RemittanceQuery = InferType<typeof remittanceQuerySchema>;
