import { array, object, type InferType, type NumberSchema } from 'yup';
import { STATES } from '../addresses/states';
import { trimmedText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import { hsnCode } from '../tax/inputs';
import {
  DOCUMENT_NAMES,
  HIGHEST_NEXT_NUMBER,
  MONTHLY_REPORTS,
  SLIPS_AT_ONCE,
  type DocumentKind,
} from './document-kinds';
import { GSTR1_SECTIONS, RETURN_PERIODS } from './gstr1-sections';

const lineHsn = object({
  position: wholeNumber('position', 0, LIMITS.cartLines - 1).required('position is required'),
  hsn: hsnCode.required('HSN is required'),
}).typeError('Each of hsns must be an object');

/** What an invoice waits for. It fills gaps, and overrides nothing. */
export const settlementSchema = object({
  stateCode: trimmedText('Place of Supply')
    .oneOf(['', ...STATES.map(({ code }) => code)], "Place of Supply must be a state's two-digit GST code")
    .default(''),
  hsns: array(lineHsn.required('Each of hsns must be an object'))
    .typeError('hsns must be a list')
    .max(LIMITS.cartLines, `hsns can have at most ${LIMITS.cartLines} lines`)
    .default([]),
});

/** `current` stays valid even if the series has counted past the highest number that can be typed. */
export function nextNumber(kind: DocumentKind, current = 1): NumberSchema {
  return wholeNumber(`Next ${DOCUMENT_NAMES[kind]}`, 1, Math.max(current, HIGHEST_NEXT_NUMBER));
}

/** A series that is left out stays as it is, and after a restore stays unconfirmed. */
export const numberingInputSchema = object({
  invoice: nextNumber('invoice'),
  'credit-note': nextNumber('credit-note'),
  receipt: nextNumber('receipt'),
});

export const monthSchema = object({
  month: trimmedText('Month')
    .required('Month is required')
    .matches(/^2\d{3}-(0[1-9]|1[0-2])$/, {
      message: 'Month must be written YYYY-MM',
      excludeEmptyString: true,
    }),
});

/** With `period=quarter`, it means the whole quarter that `month` is in. */
export const periodSchema = monthSchema.shape({
  period: trimmedText('period')
    .oneOf(RETURN_PERIODS, `period must be one of: ${RETURN_PERIODS.join(', ')}`)
    .default('month'),
});

export const slipsQuerySchema = object({
  orders: trimmedText('orders')
    .required('orders is required')
    .matches(new RegExp(`^[0-9a-f]{24}(,[0-9a-f]{24}){0,${SLIPS_AT_ONCE - 1}}$`), {
      message: `orders must be 1 to ${SLIPS_AT_ONCE} ids, separated by commas`,
      excludeEmptyString: true,
    }),
});

export const gstr1QuerySchema = periodSchema.shape({
  section: trimmedText('section')
    .required('section is required')
    .oneOf(GSTR1_SECTIONS, `section must be one of: ${GSTR1_SECTIONS.join(', ')}`),
  /** The seller's. It is needed only if the shop used several in the period. */
  gstin: trimmedText('gstin').matches(/^[0-9A-Z]{15}$/, {
    message: 'gstin must be 15 digits and capital letters',
    excludeEmptyString: true,
  }),
});

export const reportQuerySchema = periodSchema.shape({
  report: trimmedText('report')
    .required('report is required')
    .oneOf(MONTHLY_REPORTS, `report must be one of: ${MONTHLY_REPORTS.join(', ')}`),
});

export type PeriodQuery = InferType<typeof periodSchema>;
export type Settlement = InferType<typeof settlementSchema>;
export type NumberingInput = InferType<typeof numberingInputSchema>;
