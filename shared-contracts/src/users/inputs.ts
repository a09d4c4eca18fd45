import { object, type AnyObject, type InferType, type ObjectSchema, type StringSchema } from 'yup';
import { STAFF_ROLES } from '../api/access';
import { flag, lengthOf, pictureUrl, requiredText, trimmedText, untrimmedText } from '../api/input-fields';
import { LIMITS } from '../limits';
import type { ShopSettings } from '../settings/shop-settings';
import { looksLikeEmail } from '../text/email';

interface Range {
  min: number;
  max: number;
}

type SchemaOf<Input extends AnyObject> = ObjectSchema<Input, AnyObject, Record<keyof Input, undefined>>;

const PASSWORD_PARTS = [/\p{Lu}/u, /\p{Ll}/u, /\d/, /[^\p{L}\p{M}\p{N}\s]/u];

function within(value: string, { min, max }: Range): boolean {
  const length = lengthOf(value);
  return length >= min && length <= max;
}

function unpadded(value: string, range: Range): boolean {
  return value === value.trim() && within(value, range);
}

function unpaddedText(label: string, range: Range): StringSchema<string> {
  return untrimmedText(label)
    .required(`${label} is required`)
    .test({
      name: 'length',
      params: { ...range },
      message: `${label} must be between ${range.min} and ${range.max} characters without leading or trailing spaces`,
      test: (value) => !value || unpadded(value, range),
    });
}

export type AccountLimits = ShopSettings['accounts'];

export function passwordHint({ passwordLength }: AccountLimits): string {
  return `${LIMITS.password.min} to ${passwordLength} characters, with a capital, a small letter, a digit and a symbol`;
}

function newPassword({ passwordLength }: AccountLimits): StringSchema<string> {
  const range = { min: LIMITS.password.min, max: passwordLength };
  return trimmedText('Password')
    .required('Password is required')
    .test({
      name: 'length',
      params: range,
      message:
        `Password must be between ${range.min} and ${range.max} characters, and include ` +
        'at least one uppercase letter, one lowercase letter, one number, and one special character',
      test: (value) => !value || (within(value, range) && PASSWORD_PARTS.every((part) => part.test(value))),
    });
}

export const loginSchema = object({
  email: requiredText('Email', LIMITS.credentialLength),
  password: requiredText('Password', LIMITS.credentialLength),
});

export function registrationSchema(limits: AccountLimits): SchemaOf<RegisterInput> {
  const range = { min: LIMITS.email.min, max: limits.emailLength };
  return object({
    username: unpaddedText('Name', { ...LIMITS.username, min: limits.shortestName }),
    email: unpaddedText('Email', range).test(
      'email',
      'Email must look like name@example.in',
      // One error at a time: a wrong length is reported by the rule above.
      (value) => !value || !unpadded(value, range) || looksLikeEmail(value),
    ),
    password: newPassword(limits),
  });
}

/** Phone keyboards add a space after a word, so the form drops those at either end first. */
export function registrationFormSchema(limits: AccountLimits): SchemaOf<RegisterInput> {
  const { fields } = registrationSchema(limits);
  const trimmed = (field: unknown): StringSchema<string> =>
    (field as StringSchema<string>).transform((value: string | undefined) => value?.trim());
  return object({
    username: trimmed(fields.username),
    email: trimmed(fields.email),
    password: newPassword(limits),
  });
}

export function newPasswordSchema(limits: AccountLimits): SchemaOf<PasswordInput> {
  return object({ password: newPassword(limits) });
}

/** The form asks twice; the request carries the password once. */
export function newPasswordFormSchema(
  limits: AccountLimits,
): SchemaOf<PasswordInput & { confirmPassword: string }> {
  return object({
    password: newPassword(limits),
    confirmPassword: trimmedText('Confirm Password')
      .required('Confirm Password is required')
      .test(
        'matches',
        'Passwords must match',
        (value, { parent }) => !value || value === (parent as { password?: string }).password,
      ),
  });
}

export const profilePictureSchema = object({ imageUrl: pictureUrl() });

export const rolesSchema = object({
  isAdmin: flag('Is Admin'),
  isSuperAdmin: flag('Is Super Admin'),
  /** Null takes the role away. */
  staffRole: trimmedText('Staff Role')
    .oneOf(STAFF_ROLES, `Staff Role must be one of: ${STAFF_ROLES.join(', ')}`)
    .nullable(),
});

export type LoginInput = InferType<typeof loginSchema>;
export type RegisterInput = { username: string; email: string; password: string };
export type PasswordInput = { password: string };
export type RolesInput = InferType<typeof rolesSchema>;
