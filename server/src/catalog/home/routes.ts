import * as calls from '@haat/shared-contracts/home/calls';
import { route } from '../../platform/routing/route';
import { fillHome } from './fill-home';
import { readHomeLayout, saveHomeLayout } from './home-layout';

export const homeRoutes = [
  route(calls.getHome, async ({ runtime }) => ({ msg: 'Home page', data: await fillHome(runtime) })),
  route(calls.getHomeLayout, async ({ runtime }) => ({
    msg: 'Home page',
    data: await readHomeLayout(runtime.db),
  })),
  route(calls.saveHomeLayout, async ({ runtime, caller, body, basedOn }) => ({
    msg: 'The home page has been saved',
    data: await saveHomeLayout(runtime, body, caller, basedOn),
  })),
];
