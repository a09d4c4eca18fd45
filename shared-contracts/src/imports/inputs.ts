import { object, type StringSchema } from 'yup';
import { flag, text, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import { SHEET_FIELDS, type SheetField } from './columns';

const headers = Object.fromEntries(
  Object.entries(SHEET_FIELDS).map(([field, label]) => [
    field,
    text(`The header for ${label}`, LIMITS.titleLength),
  ]),
) as Record<SheetField, StringSchema>;

/** Blank means not given. */
export const importOptionsSchema = object({
  category: text('Default Category', LIMITS.categoryNameLength),
  stock: wholeNumber('Default Stock', 0, LIMITS.stock),
  overwriteStock: flag('Overwrite Stock'),
  pricesIncludeTax: flag('Prices Include Tax'),
  map: object(headers).label('Map').typeError('Map must be an object'),
});
