import { defineCall } from '../api/call';
import { managedUserSchema } from '../users/user';
import { codeSchema } from './inputs';
import { recoveryCodesSchema, twoStepSetupSchema, twoStepStatusSchema } from './two-step';

export const getTwoStep = defineCall({
  method: 'GET',
  path: '/api/two-step',
  access: 'admin',
  staff: ['packer', 'accountant'],
  summary: "Whether the caller's login needs a code",
  reply: twoStepStatusSchema,
});

export const startTwoStep = defineCall({
  method: 'POST',
  path: '/api/two-step/setup',
  access: 'admin',
  staff: ['packer', 'accountant'],
  summary: 'Makes a new secret for an authenticator app. The login does not change until a code confirms it',
  reply: twoStepSetupSchema,
});

export const turnOnTwoStep = defineCall({
  method: 'POST',
  path: '/api/two-step/on',
  access: 'admin',
  staff: ['packer', 'accountant'],
  summary: "Confirms the secret by a code, ends the caller's other sessions, and gives recovery codes, once",
  body: codeSchema,
  reply: recoveryCodesSchema,
});

export const renewRecoveryCodes = defineCall({
  method: 'POST',
  path: '/api/two-step/recovery-codes',
  access: 'admin',
  staff: ['packer', 'accountant'],
  summary: "Replaces the caller's recovery codes",
  body: codeSchema,
  reply: recoveryCodesSchema,
});

export const turnOffTwoStep = defineCall({
  method: 'POST',
  path: '/api/two-step/off',
  access: 'admin',
  staff: ['packer', 'accountant'],
  summary: "Turns the caller's two-step login off",
  body: codeSchema,
});

export const resetTwoStep = defineCall({
  method: 'DELETE',
  path: '/api/users/:userId/two-step',
  access: 'super-admin',
  summary: "Turns another user's two-step login off, and ends their sessions",
  reply: managedUserSchema,
});
