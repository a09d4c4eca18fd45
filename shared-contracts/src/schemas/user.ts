import { object, type InferType, type StringSchema } from 'yup';
import { LIMITS } from '../limits';
import { flag, lengthOf, pictureUrl, requiredText, trimmedText, untrimmedText } from './fields';

interface Range {
  min: number;
  max: number;
}

const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;
const PASSWORD_PARTS = [/\p{Lu}/u, /\p{Ll}/u, /\d/, /[^\p{L}\p{M}\p{N}\s]/u];

function within(value: string, { min, max }: Range): boolean {
  const length = lengthOf(value);
  return length >= min && length <= max;
}

export function looksLikeEmail(value: string): boolean {
  return value.length <= LIMITS.credentialLength && EMAIL.test(value);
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

export const PASSWORD_HINT = `${LIMITS.password.min} to ${LIMITS.password.max} characters, with a capital, a small letter, a digit and a symbol`;

const newPassword = trimmedText('Password')
  .required('Password is required')
  .test({
    name: 'length',
    params: { ...LIMITS.password },
    message:
      `Password must be between ${LIMITS.password.min} and ${LIMITS.password.max} characters, and include ` +
      'at least one uppercase letter, one lowercase letter, one number, and one special character',
    test: (value) =>
      !value || (within(value, LIMITS.password) && PASSWORD_PARTS.every((part) => part.test(value))),
  });

export const loginSchema = object({
  email: requiredText('Email', LIMITS.credentialLength),
  password: requiredText('Password', LIMITS.credentialLength),
});

export const registerSchema = object({
  username: unpaddedText('Name', LIMITS.username),
  email: unpaddedText('Email', LIMITS.email).test(
    'email',
    'Email must look like name@example.in',
    // One complaint at a time: a wrong length is reported by the rule above.
    (value) => !value || !unpadded(value, LIMITS.email) || looksLikeEmail(value),
  ),
  password: newPassword,
});

export const passwordSchema = object({ password: newPassword });

/** The form asks twice; the request carries the password once. */
export const passwordFormSchema = passwordSchema.shape({
  confirmPassword: trimmedText('Confirm Password')
    .required('Confirm Password is required')
    .test(
      'matches',
      'Passwords must match',
      (value, { parent }) => !value || value === (parent as { password?: string }).password,
    ),
});

export const profilePictureSchema = object({ imageUrl: pictureUrl() });

export const rolesSchema = object({ isAdmin: flag('Is Admin'), isSuperAdmin: flag('Is Super Admin') });

export type LoginInput = InferType<typeof loginSchema>;
export type RegisterInput = InferType<typeof registerSchema>;
export type PasswordInput = InferType<typeof passwordSchema>;
export type RolesInput = InferType<typeof rolesSchema>;
