import * as calls from '@haat/shared-contracts/users/calls';
import { IDEMPOTENCY_HEADER, TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { newPasswordSchema, registrationSchema } from '@haat/shared-contracts/users/inputs';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { publicOrigin } from '../../platform/http/public-origin';
import { rememberLogin } from './known-logins';
import { readSection } from '../settings/settings';
import { changePassword, changePicture, logIn } from './accounts';
import { changeRoles, deleteUser, issueResetLink } from './manage-users';
import { getManagedUser, userList } from './managed-users';
import { register } from './register';
import { endSession } from './sessions';
import { loginCeilings } from './login-ceilings';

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
