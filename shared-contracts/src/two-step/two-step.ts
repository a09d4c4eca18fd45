import { array, object, type InferType } from 'yup';
import { count, entity, flag, text } from '../api/reply-fields';

export const twoStepStatusSchema = entity('TwoStepStatus', object({ on: flag, recoveryCodesLeft: count }));

/** What an authenticator app needs: `uri` for a QR code, or `secret` to type in. */
export const twoStepSetupSchema = entity('TwoStepSetup', object({ secret: text, uri: text }));

export const recoveryCodesSchema = array(text).defined();

export type TwoStepStatus = InferType<typeof twoStepStatusSchema>;
export type TwoStepSetup = InferType<typeof twoStepSetupSchema>;

/** The `data` of a login that had the right password and no code. */
export interface CodeNeeded {
  reason: 'two-step';
}
