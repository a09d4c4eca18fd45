import { array, object, type InferType, type NumberSchema } from 'yup';
import { DOCUMENT_NAMES, HIGHEST_NEXT_NUMBER, type DocumentKind } from './documents';
import { LIMITS } from '../limits';
import { STATES } from '../addresses/states';
import { trimmedText, wholeNumber } from '../api/input-fields';
import { hsnCode } from '../tax/inputs';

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

export function nextNumber(kind: DocumentKind, lowest = 1): NumberSchema {
  return wholeNumber(`Next ${DOCUMENT_NAMES[kind]}`, lowest, Math.max(lowest, HIGHEST_NEXT_NUMBER));
}

/** A series that is left out stays as it is, and after a restore stays unconfirmed. */
export const numberingSchema = object({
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

export type Settlement = InferType<typeof settlementSchema>;
export type NumberingInput = InferType<typeof numberingSchema>;
