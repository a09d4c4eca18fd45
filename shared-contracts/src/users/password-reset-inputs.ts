import { object, string, type StringSchema } from 'yup';
import { requiredText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { newPasswordSchema, type AccountLimits } from './inputs';

export const resetTokenSchema = object({ token: requiredText('Token', 100) });

const tokenAndPassword = resetTokenSchema.shape({ password: string().required() });

export const forgotPasswordSchema = object({ email: requiredText('Email', LIMITS.credentialLength) });

export function resetPasswordSchema(limits: AccountLimits): typeof tokenAndPassword {
  return tokenAndPassword.shape({
    password: newPasswordSchema(limits).fields.password as StringSchema<string>,
  });
}
