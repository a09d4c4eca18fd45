import type { Access, AccessRule } from '@haat/shared-contracts/api/access';
import type { MenuEntry } from '@haat/shared-contracts/bundle';
import type { PageRemote } from '@haat/shared-contracts/page/page-data';
import { matchRoute } from '../navigation/match-route';

export type MenuLink = MenuEntry & AccessRule;

/** Every remote's menu entries in order, each with the access of the page that it opens. */
export function menuOf(remotes: PageRemote[]): MenuLink[] {
  const routes = remotes.flatMap((remote) => remote.routes);
  return remotes
    .flatMap((remote) => remote.menu)
    .map((entry) => {
      const route = matchRoute(routes, entry.path)?.route;
      return { ...entry, access: route?.access ?? 'user', staff: route?.staff };
    })
    .sort((a, b) => a.order - b.order);
}

export function isForAdmins(access: Access | undefined): boolean {
  return access === 'admin' || access === 'super-admin';
}
