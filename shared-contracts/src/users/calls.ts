import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { flag, text } from '../api/reply-fields';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { loginWithCodeSchema } from '../two-step/inputs';
import { newPasswordSchema, profilePictureSchema, registrationSchema, rolesSchema } from './inputs';
import { forgotPasswordSchema, resetPasswordSchema, resetTokenSchema } from './password-reset-inputs';
import { managedUserSchema, resetLinkSchema, userSchema } from './user';

/** A shop can raise these limits, so the server checks a body against its current settings. */
const defaultLimits = DEFAULT_SETTINGS.accounts;

export const register = defineCall({
  method: 'POST',
  path: '/api/users/register',
  access: 'public',
  rateLimit: { what: 'registrations from your network', minutes: 15, counts: 'both', perNetwork: 5_000 },
  summary: 'Registers a shopper',
  reply: userSchema,
  body: registrationSchema(defaultLimits),
});

export const logIn = defineCall({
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
  summary: 'Exchanges an e-mail and password for a token. Two-step login also needs a `code`',
  reply: userSchema,
  besideData: object({ token: text }),
  body: loginWithCodeSchema,
});

export const logOut = defineCall({
  method: 'POST',
  path: '/api/users/logout',
  access: 'user',
  summary: 'Revokes the token that the call carries',
});

export const getMe = defineCall({
  method: 'GET',
  path: '/api/users/me',
  access: 'user',
  summary: 'The caller',
  reply: userSchema,
});

export const changePicture = defineCall({
  method: 'POST',
  path: '/api/users/profile',
  access: 'user',
  summary: "Sets the caller's picture",
  reply: userSchema,
  body: profilePictureSchema,
});

export const changePassword = defineCall({
  method: 'POST',
  path: '/api/users/change-password',
  access: 'user',
  rateLimit: { what: 'password changes', minutes: 15, counts: 'both', perAccount: 10 },
  summary: "Changes the caller's password, ends their other sessions and mails them",
  reply: userSchema,
  body: newPasswordSchema(defaultLimits),
});

export const listUsers = defineCall({
  method: 'GET',
  path: '/api/users',
  access: 'super-admin',
  scope: 'users:read',
  summary: 'Lists users, newest first',
  reply: array(managedUserSchema).defined(),
  query: listQuerySchema,
});

export const getUser = defineCall({
  method: 'GET',
  path: '/api/users/:userId',
  access: 'super-admin',
  scope: 'users:read',
  summary: 'One user',
  reply: managedUserSchema,
});

export const changeRoles = defineCall({
  method: 'PUT',
  path: '/api/users/:userId',
  access: 'super-admin',
  summary: "Changes another user's roles",
  reply: managedUserSchema,
  body: rolesSchema,
});

export const createResetLink = defineCall({
  method: 'POST',
  path: '/api/users/:userId/reset-link',
  access: 'super-admin',
  summary: "Makes a link that sets another user's password, for the caller to pass on",
  reply: resetLinkSchema,
});

export const deleteUser = defineCall({
  method: 'DELETE',
  path: '/api/users/:userId',
  access: 'super-admin',
  summary: 'Deletes another user, and keeps their orders',
  reply: managedUserSchema,
});

export const requestPasswordReset = defineCall({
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
});

export const checkResetToken = defineCall({
  method: 'POST',
  path: '/api/users/reset-password/check',
  access: 'public',
  summary: "Says whether a link's token still works, and does not use it up",
  reply: object({ email: text }).defined(),
  body: resetTokenSchema,
});

export const resetPassword = defineCall({
  method: 'POST',
  path: '/api/users/reset-password',
  access: 'public',
  summary: "Sets a password by that link's token, and ends the user's sessions",
  reply: object({ email: text }).defined(),
  body: resetPasswordSchema(defaultLimits),
});
