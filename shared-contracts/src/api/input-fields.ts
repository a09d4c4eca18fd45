/** The kinds of field that the schemas are made of. Each message names its field. */

import { boolean, number, string, type BooleanSchema, type NumberSchema, type StringSchema } from 'yup';
import { grouped } from '../text/grouped';
import { ID_PATTERN } from './ids';
import { LIMITS } from '../limits';
import { readNumber } from '../text/typed-number';

export function lengthOf(value: string): number {
  return Array.from(value).length;
}

/** Drops yup's own casts, which read '1 2' as 12 and call `toString` on whatever a request holds. */
function withoutCasts<S extends { transforms: unknown[] }>(schema: S): S {
  schema.transforms = [];
  return schema;
}

/** Text exactly as typed. A number counts as its digits. */
export function untrimmedText(label: string): StringSchema {
  return withoutCasts(string())
    .transform((value: unknown) => (typeof value === 'number' ? String(value) : value))
    .label(label)
    .typeError(`${label} must be text`)
    .test(
      'storable',
      `${label} has a character that cannot be stored`,
      (value) => !value || !(value.includes('\0') || /\p{Surrogate}/u.test(value)),
    );
}

export function trimmedText(label: string): StringSchema {
  return untrimmedText(label).transform((value: unknown) =>
    typeof value === 'string' ? value.trim() : value,
  );
}

export function text(label: string, maxLength: number): StringSchema {
  return trimmedText(label).test({
    name: 'max',
    params: { max: maxLength },
    message: `${label} must be at most ${maxLength} characters`,
    test: (value) => !value || value.length <= maxLength || lengthOf(value) <= maxLength,
  });
}

export function requiredText(label: string, maxLength: number): StringSchema<string> {
  return text(label, maxLength).required(`${label} is required`);
}

export function id(label: string): StringSchema {
  return trimmedText(label)
    .transform((value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value))
    .matches(ID_PATTERN, {
      message: `${label} must be an id of 24 hex characters`,
      excludeEmptyString: true,
    });
}

function readDecimal(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (value.trim() === '') return undefined;
  return readNumber(value) ?? value;
}

/** A number, or text that spells one. */
export function decimal(label: string): NumberSchema {
  return withoutCasts(number()).transform(readDecimal).label(label).typeError(`${label} must be a number`);
}

export function wholeNumber(label: string, min: number, max: number): NumberSchema {
  return decimal(label)
    .integer(`${label} must be a whole number`)
    .min(min, `${label} must be at least ${min}`)
    .max(max, `${label} must be at most ${grouped(max)}`);
}

export function flag(label: string): BooleanSchema {
  return withoutCasts(boolean()).label(label).typeError(`${label} must be true or false`);
}

/** A day that exists: 30 February does not. */
export function isDate(value: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value) === true;
}

export function date(label: string): StringSchema {
  return trimmedText(label)
    .test('date', `${label} must be a date, written YYYY-MM-DD`, (value) => !value || isDate(value))
    .meta({ description: 'YYYY-MM-DD, in India. That day is included.' });
}

export const PICTURE_URL = /^(https?:\/\/[^\s/]\S*|\/media\/[\w-]+\.\w+)$/i;

export function pictureUrl(): StringSchema<string> {
  return requiredText('Image URL', LIMITS.urlLength).matches(PICTURE_URL, {
    message: 'Image URL must be an http(s) link or a picture uploaded to this shop',
    excludeEmptyString: true,
  });
}
