import { IDEMPOTENCY_HEADER, TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { listQuerySchema } from '@haat/shared-contracts/api/list';
import {
  loginSchema,
  newPasswordSchema,
  passwordSchema,
  profilePictureSchema,
  registerSchema,
  registrationSchema,
  rolesSchema,
} from '@haat/shared-contracts/users/inputs';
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
import { text } from '@haat/shared-contracts/api/reply-fields';
import { managedUserReply, resetLinkReply, userReply, usersReply } from './replies';
import { loginCeilings } from './login-ceilings';
import { object } from 'yup';
import { idParam } from '@haat/shared-contracts/api/input-fields';

const params = idParam('userId');

export const userRoutes = [
  route(
    {
      method: 'POST',
      path: '/api/users/register',
      access: 'public',
      rateLimit: { what: 'registrations from your network', minutes: 15, counts: 'both', perNetwork: 5_000 },
      summary: 'Registers a shopper',
      reply: userReply,
      body: registerSchema,
    },
    async ({ runtime, body, request }) => {
      const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()]?.toString();
      return { msg: 'Your account is ready. Please log in', data: await register(runtime, body, key) };
    },
    { bodyInForce: async ({ db }) => registrationSchema(await readSection(db, 'accounts')) },
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/login',
      access: 'public',
      rateLimit: {
        what: 'failed logins',
        minutes: 15,
        counts: 'refusals',
        perEmailAndNetwork: 10,
        perNetwork: 500,
      },
      summary: 'Exchanges an e-mail and password for a token',
      reply: userReply,
      besideData: object({ token: text }),
      body: loginSchema,
    },
    async ({ runtime, body, reply }) => {
      const { user, token } = await logIn(runtime, body);
      await rememberLogin(runtime, reply, body.email);
      return { msg: `Welcome, ${user.username}!`, data: user, token };
    },
    { adjustCeilings: loginCeilings },
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/logout',
      access: 'user',
      summary: 'Revokes the token that the call carries',
    },
    async ({ runtime, request }) => {
      await endSession(runtime.db, String(request.headers[TOKEN_HEADER]));
      return { msg: 'You are logged out', data: null };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/users/me',
      access: 'user',
      summary: 'The caller',
      reply: userReply,
    },
    async ({ caller }) => ({ msg: 'Your profile', data: caller }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/profile',
      access: 'user',
      summary: "Sets the caller's picture",
      reply: userReply,
      body: profilePictureSchema,
    },
    async ({ runtime, caller, body, basedOn }) => ({
      msg: 'Your profile picture has been updated',
      data: await changePicture(runtime, caller._id, body.imageUrl, basedOn),
    }),
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/change-password',
      access: 'user',
      rateLimit: { what: 'password changes', minutes: 15, counts: 'both', perAccount: 10 },
      summary: "Changes the caller's password, ends their other sessions and mails them",
      reply: userReply,
      body: passwordSchema,
    },
    async ({ runtime, caller, body, request, reply, basedOn }) => {
      const token = String(request.headers[TOKEN_HEADER]);
      const user = await changePassword(runtime, caller._id, body.password, token, basedOn);
      await rememberLogin(runtime, reply, user.email);
      return { msg: 'Your password has been changed', data: user };
    },
    { bodyInForce: async ({ db }) => newPasswordSchema(await readSection(db, 'accounts')) },
  ),
  route(
    {
      method: 'GET',
      path: '/api/users',
      access: 'super-admin',
      summary: 'Lists users, newest first',
      reply: usersReply,
      query: listQuerySchema,
    },
    ({ runtime, query }) => listReply('Users', query, userList(runtime.db, query.q)),
  ),
  route(
    {
      method: 'GET',
      path: '/api/users/:userId',
      access: 'super-admin',
      summary: 'One user',
      reply: managedUserReply,
      params,
    },
    async ({ runtime, params }) => ({ msg: 'User', data: await getManagedUser(runtime.db, params.userId) }),
  ),
  route(
    {
      method: 'PUT',
      path: '/api/users/:userId',
      access: 'super-admin',
      summary: "Changes another user's roles",
      reply: managedUserReply,
      params,
      body: rolesSchema,
    },
    async ({ runtime, caller, params, body, basedOn }) => {
      const { user, changed } = await changeRoles(runtime, caller, { ...params, basedOn }, body);
      if (changed) return { msg: "The user's roles have been updated", data: user };
      const reason = user.isSuperAdmin
        ? 'A super admin is always an admin too'
        : 'The user already has these roles';
      return { msg: `Nothing was changed. ${reason}`, data: user };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/users/:userId/reset-link',
      access: 'super-admin',
      summary: "Makes a link that sets another user's password, for the caller to pass on",
      reply: resetLinkReply,
      params,
    },
    async ({ runtime, caller, params, basedOn, request }) => {
      // The link goes only to the caller, so the address in their browser is safe to use.
      const origin =
        runtime.settings.publicUrl ??
        request.headers.origin ??
        publicOrigin(request.server, runtime.settings);
      const link = await issueResetLink(runtime, caller, { ...params, basedOn }, origin);
      return { msg: 'The reset link is ready', data: link };
    },
  ),
  route(
    {
      method: 'DELETE',
      path: '/api/users/:userId',
      access: 'super-admin',
      summary: 'Deletes another user, and keeps their orders',
      reply: managedUserReply,
      params,
    },
    async ({ runtime, caller, params, basedOn }) => ({
      msg: 'The user has been deleted',
      data: await deleteUser(runtime, caller, { ...params, basedOn }),
    }),
  ),
];
