import { object, type InferType } from 'yup';
import { text } from '../api/input-fields';
import { loginSchema } from '../users/inputs';

/** The app's six digits, or a recovery code. */
const code = text('Code', 40);

export const codeSchema = object({ code: code.required('Code is required') });
export const loginWithCodeSchema = loginSchema.shape({ code });

export type CodeInput = InferType<typeof codeSchema>;
export type LoginWithCode = InferType<typeof loginWithCodeSchema>;
