import { IDEMPOTENCY_HEADER, TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import * as calls from '@haat/shared-contracts/users/calls';
import { newPasswordSchema, registrationSchema } from '@haat/shared-contracts/users/inputs';
import { resetPasswordSchema } from '@haat/shared-contracts/users/password-reset-inputs';
import { listReply } from '../../platform/http/lists';
import { publicOrigin } from '../../platform/http/public-origin';
import { route } from '../../platform/routing/route';
import { readSection } from '../settings/settings';
import { changePassword, changePicture, logIn } from './accounts';
import { rememberLogin } from './known-logins';
import { loginCeilings } from './login-ceilings';
import { changeRoles, deleteUser, issueResetLink } from './manage-users';
import { getManagedUser, userList } from './managed-users';
import { requestReset, resetPassword } from './password-reset';
import { register } from './register';
import { userOfResetToken } from './reset-links';
import { endSession } from './sessions';

export const userRoutes = [
  route(
    calls.register,
    async ({ runtime, body, request }) => {
      const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()]?.toString();
      return { msg: 'Your account is ready. Please log in', data: await register(runtime, body, key) };
    },
    { bodyInForce: async ({ db }) => registrationSchema(await readSection(db, 'accounts')) },
  ),
  route(
    calls.logIn,
    async ({ runtime, body, reply }) => {
      const { user, token } = await logIn(runtime, body);
      await rememberLogin(runtime, reply, body.email);
      return { msg: `Welcome, ${user.username}!`, data: user, token };
    },
    { adjustCeilings: loginCeilings },
  ),
  route(calls.logOut, async ({ runtime, request }) => {
    await endSession(runtime.db, String(request.headers[TOKEN_HEADER]));
    return { msg: 'You are logged out', data: null };
  }),
  route(calls.getMe, async ({ caller }) => ({ msg: 'Your profile', data: caller })),
  route(calls.changePicture, async ({ runtime, caller, body, basedOn }) => ({
    msg: 'Your profile picture has been updated',
    data: await changePicture(runtime, caller._id, body.imageUrl, basedOn),
  })),
  route(
    calls.changePassword,
    async ({ runtime, caller, body, request, reply, basedOn }) => {
      const token = String(request.headers[TOKEN_HEADER]);
      const user = await changePassword(runtime, caller._id, body.password, token, basedOn);
      await rememberLogin(runtime, reply, user.email);
      return { msg: 'Your password has been changed', data: user };
    },
    { bodyInForce: async ({ db }) => newPasswordSchema(await readSection(db, 'accounts')) },
  ),
  route(calls.requestPasswordReset, async ({ runtime, body }) => {
    await requestReset(runtime, body.email);
    const sendsMail = runtime.settings.smtpUrl !== undefined;
    const msg = sendsMail
      ? 'If that address has an account, a link is on its way to it'
      : 'This shop does not send mail. Please contact the shop, and ask for a link to reset your password';
    return { msg, data: { sendsMail } };
  }),
  route(calls.checkResetToken, async ({ runtime, body }) => {
    const { email } = await userOfResetToken(runtime.db, body.token);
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
  route(calls.listUsers, ({ runtime, query }) => listReply('Users', query, userList(runtime.db, query.q))),
  route(calls.getUser, async ({ runtime, params }) => ({
    msg: 'User',
    data: await getManagedUser(runtime.db, params.userId),
  })),
  route(calls.changeRoles, async ({ runtime, caller, params, body, basedOn }) => {
    const { user, changed } = await changeRoles(runtime, caller, { ...params, basedOn }, body);
    if (changed) return { msg: "The user's roles have been updated", data: user };
    const reason = user.isSuperAdmin
      ? 'A super admin is always an admin too'
      : 'The user already has these roles';
    return { msg: `Nothing was changed. ${reason}`, data: user };
  }),
  route(calls.createResetLink, async ({ runtime, caller, params, basedOn, request }) => {
    // The link goes only to the caller, so the address in their browser is safe to use.
    const origin =
      runtime.settings.publicUrl ?? request.headers.origin ?? publicOrigin(request.server, runtime.settings);
    const link = await issueResetLink(runtime, caller, { ...params, basedOn }, origin);
    return { msg: 'The reset link is ready', data: link };
  }),
  route(calls.deleteUser, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The user has been deleted',
    data: await deleteUser(runtime, caller, { ...params, basedOn }),
  })),
];
