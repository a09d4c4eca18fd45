import type { RouteDescription } from '@haat/shared-contracts/bundle';
import { PATHS } from '@haat/shared-contracts/paths';
import type { ComponentType } from 'react';

interface OwnRoute extends RouteDescription {
  load: () => Promise<{ default: ComponentType }>;
}

/** The shell's own pages. A chunk is named after its module, which lets the server preload it. */
export const OWN_ROUTES: OwnRoute[] = [
  {
    path: PATHS.landing,
    access: 'public',
    module: './landing/landing-page',
    load: () => import(/* webpackChunkName: "landing-landing-page" */ './landing/landing-page'),
  },
  {
    path: PATHS.login,
    access: 'public',
    module: './auth/login-page',
    load: () => import(/* webpackChunkName: "auth-login-page" */ './auth/login-page'),
  },
  {
    path: PATHS.register,
    access: 'public',
    module: './auth/register-page',
    load: () => import(/* webpackChunkName: "auth-register-page" */ './auth/register-page'),
  },
  {
    path: PATHS.forgotPassword,
    access: 'public',
    module: './auth/forgot-password-page',
    load: () => import(/* webpackChunkName: "auth-forgot-password-page" */ './auth/forgot-password-page'),
  },
  {
    path: PATHS.resetPassword,
    access: 'public',
    module: './auth/reset-password-page',
    load: () => import(/* webpackChunkName: "auth-reset-password-page" */ './auth/reset-password-page'),
  },
];
