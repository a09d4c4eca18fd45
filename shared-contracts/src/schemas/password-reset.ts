import { object, type AnyObject, type ObjectSchema } from 'yup';
import { LIMITS } from '../limits';
import { requiredText } from './fields';
import { newPasswordSchema, type AccountLimits } from './user';

export const forgotPasswordSchema = object({ email: requiredText('Email', LIMITS.credentialLength) });

export function resetPasswordSchema(
  limits: AccountLimits,
): ObjectSchema<{ token: string; password: string }, AnyObject, Record<'token' | 'password', undefined>> {
  return newPasswordSchema(limits).shape({ token: requiredText('Token', 100) });
}
