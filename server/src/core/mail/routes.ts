import * as calls from '@haat/shared-contracts/users/calls';
import { resetPasswordSchema } from '@haat/shared-contracts/users/password-reset-inputs';
import { route } from '../../platform/routing/route';
import { rememberLogin } from '../users/known-logins';
import { readSection } from '../settings/settings';
import { requestReset, resetPassword } from '../users/password-reset';
import { holderOf } from '../users/reset-links';

export const mailRoutes = [
  route(calls.requestPasswordReset, async ({ runtime, body }) => {
    await requestReset(runtime, body.email);
    const sendsMail = runtime.settings.smtpUrl !== undefined;
    const msg = sendsMail
      ? 'If that address has an account, a link is on its way to it'
      : 'This shop does not send mail. Please contact the shop, and ask for a link to reset your password';
    return { msg, data: { sendsMail } };
  }),
  route(calls.checkResetToken, async ({ runtime, body }) => {
    const { email } = await holderOf(runtime.db, body.token);
    return { msg: 'This link works', data: { email } };
  }),
  route(
    calls.resetPassword,
    async ({ runtime, body, reply }) => {
      const email = await resetPassword(runtime, body.token, body.password);
      await rememberLogin(runtime, reply, email);
      return { msg: 'Your password has been reset. Please log in', data: { email } };
    },
    { bodyInForce: async ({ db }) => resetPasswordSchema(await readSection(db, 'accounts')) },
  ),
];
