import { forgotPasswordSchema, resetPasswordSchema } from '@haat/shared-contracts/schemas/password-reset';
import { STORE_DEFAULTS } from '@haat/shared-contracts/store';
import { object } from 'yup';
import { route } from '../http/route';
import { text } from '../openapi/reply-parts';
import { readSection } from '../store/store-settings';
import { requestReset, resetPassword } from './password-reset';

export const mailRoutes = [
  route({
    method: 'POST',
    path: '/api/users/forgot-password',
    access: 'public',
    summary: 'Mails a link that resets the password, if the address has an account',
    body: forgotPasswordSchema,
    async handle({ shop, body }) {
      await requestReset(shop, body.email);
      return { msg: 'If that address has an account, a link is on its way to it', data: null };
    },
  }),
  route({
    method: 'POST',
    path: '/api/users/reset-password',
    access: 'public',
    summary: "Sets a password by that link's token, and ends the user's sessions",
    answers: object({ email: text }).defined(),
    body: resetPasswordSchema(STORE_DEFAULTS.accounts),
    bodyInForce: async ({ db }) => resetPasswordSchema(await readSection(db, 'accounts')),
    async handle({ shop, body }) {
      const email = await resetPassword(shop, body.token, body.password);
      return { msg: 'Your password has been reset. Please log in', data: { email } };
    },
  }),
];
