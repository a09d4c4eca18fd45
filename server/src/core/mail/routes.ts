import {
  forgotPasswordSchema,
  resetPasswordSchema,
  resetTokenSchema,
} from '@haat/shared-contracts/users/password-reset-inputs';
import { STORE_DEFAULTS } from '@haat/shared-contracts/settings/settings';
import { object } from 'yup';
import { route } from '../../platform/routing/route';
import { flag, text } from '@haat/shared-contracts/api/reply-fields';
import { rememberLogin } from '../users/known-logins';
import { readSection } from '../settings/settings';
import { requestReset, resetPassword } from './password-reset';
import { holderOf } from './reset-links';

export const mailRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/users/forgot-password',
      access: 'public',
      rateLimit: {
        what: 'requests for a link',
        minutes: 15,
        counts: 'both',
        perEmailAndNetwork: 3,
        perNetwork: 2_000,
      },
      summary: 'Mails a link that resets the password, if the address has an account',
      reply: object({ sendsMail: flag }).defined(),
      body: forgotPasswordSchema,
    },
    async ({ runtime, body }) => {
      await requestReset(runtime, body.email);
      const sendsMail = runtime.settings.smtpUrl !== undefined;
      const msg = sendsMail
        ? 'If that address has an account, a link is on its way to it'
        : 'This shop does not send mail. Please contact the shop, and ask for a link to reset your password';
      return { msg, data: { sendsMail } };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/reset-password/check',
      access: 'public',
      summary: "Says whether a link's token still works, and does not use it up",
      reply: object({ email: text }).defined(),
      body: resetTokenSchema,
    },
    async ({ runtime, body }) => {
      const { email } = await holderOf(runtime.db, body.token);
      return { msg: 'This link works', data: { email } };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/reset-password',
      access: 'public',
      summary: "Sets a password by that link's token, and ends the user's sessions",
      reply: object({ email: text }).defined(),
      body: resetPasswordSchema(STORE_DEFAULTS.accounts),
    },
    async ({ runtime, body, reply }) => {
      const email = await resetPassword(runtime, body.token, body.password);
      await rememberLogin(runtime, reply, email);
      return { msg: 'Your password has been reset. Please log in', data: { email } };
    },
    { bodyInForce: async ({ db }) => resetPasswordSchema(await readSection(db, 'accounts')) },
  ),
];
