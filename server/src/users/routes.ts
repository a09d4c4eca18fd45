import { TOKEN_HEADER } from '@haat/shared-contracts/api';
import { listQuerySchema } from '@haat/shared-contracts/schemas/list';
import {
  loginSchema,
  newPasswordSchema,
  passwordSchema,
  profilePictureSchema,
  registerSchema,
  registrationSchema,
  rolesSchema,
} from '@haat/shared-contracts/schemas/user';
import { listReply } from '../http/lists';
import { idParam, route } from '../http/route';
import { readSection } from '../store/store-settings';
import { changePassword, changePicture, logIn, register } from './accounts';
import { changeRoles, deleteUser } from './manage-users';
import { endSession } from './sessions';
import { getUser, userList } from './users';
import { text } from '../openapi/reply-parts';
import { userReply, usersReply } from './replies';

const params = idParam('userId');

export const userRoutes = [
  route({
    method: 'POST',
    path: '/api/users/register',
    access: 'public',
    summary: 'Registers a shopper',
    answers: userReply,
    body: registerSchema,
    bodyInForce: async ({ db }) => registrationSchema(await readSection(db, 'accounts')),
    handle: async ({ shop, body }) => ({
      msg: 'Your account is ready. Please log in',
      data: await register(shop, body),
    }),
  }),
  route({
    method: 'POST',
    path: '/api/users/login',
    access: 'public',
    summary: 'Exchanges an e-mail and password for a token',
    answers: userReply,
    besideData: { token: text },
    body: loginSchema,
    async handle({ shop, body }) {
      const { user, token } = await logIn(shop, body);
      return { msg: `Welcome, ${user.username}!`, data: user, token };
    },
  }),
  route({
    method: 'POST',
    path: '/api/users/logout',
    access: 'user',
    summary: 'Revokes the token that the call carries',
    async handle({ shop, request }) {
      await endSession(shop.db, String(request.headers[TOKEN_HEADER]));
      return { msg: 'You are logged out', data: null };
    },
  }),
  route({
    method: 'GET',
    path: '/api/users/me',
    access: 'user',
    summary: 'The caller',
    answers: userReply,
    handle: async ({ caller }) => ({ msg: 'Your profile', data: caller }),
  }),
  route({
    method: 'POST',
    path: '/api/users/profile',
    access: 'user',
    summary: "Sets the caller's picture",
    answers: userReply,
    body: profilePictureSchema,
    handle: async ({ shop, caller, body }) => ({
      msg: 'Your profile picture has been updated',
      data: await changePicture(shop, caller, body.imageUrl),
    }),
  }),
  route({
    method: 'POST',
    path: '/api/users/change-password',
    access: 'user',
    summary: "Changes the caller's password and ends their other sessions",
    answers: userReply,
    body: passwordSchema,
    bodyInForce: async ({ db }) => newPasswordSchema(await readSection(db, 'accounts')),
    handle: async ({ shop, caller, body, request }) => ({
      msg: 'Your password has been changed',
      data: await changePassword(shop, caller._id, body.password, String(request.headers[TOKEN_HEADER])),
    }),
  }),
  route({
    method: 'GET',
    path: '/api/users',
    access: 'super-admin',
    summary: 'Lists users, newest first',
    answers: usersReply,
    query: listQuerySchema,
    handle: ({ shop, query }) => listReply('Users', query, userList(shop.db, query.q)),
  }),
  route({
    method: 'GET',
    path: '/api/users/:userId',
    access: 'super-admin',
    summary: 'One user',
    answers: userReply,
    params,
    handle: async ({ shop, params }) => ({ msg: 'User', data: await getUser(shop.db, params.userId) }),
  }),
  route({
    method: 'PUT',
    path: '/api/users/:userId',
    access: 'super-admin',
    summary: "Changes another user's roles",
    answers: userReply,
    params,
    body: rolesSchema,
    handle: async ({ shop, caller, params, body }) => ({
      msg: "The user's roles have been updated",
      data: await changeRoles(shop, caller, params.userId, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/api/users/:userId',
    access: 'super-admin',
    summary: 'Deletes another user, and keeps their orders',
    answers: userReply,
    params,
    handle: async ({ shop, caller, params }) => ({
      msg: 'The user has been deleted',
      data: await deleteUser(shop, caller, params.userId),
    }),
  }),
];
