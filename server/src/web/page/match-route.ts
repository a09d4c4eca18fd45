import type { RouteDescription } from '@haat/shared-contracts/bundle';
import { PATHS } from '@haat/shared-contracts/paths';
import type { Release } from '../releases/release';

export interface RouteMatch {
  release: Release;
  route: RouteDescription;
}

function segmentsOf(path: string): string[] {
  return path.toLowerCase().split('/').filter(Boolean);
}

export function isSamePath(a: string, b: string): boolean {
  return segmentsOf(a).join('/') === segmentsOf(b).join('/');
}

/** How many fixed segments match, or -1 when the pattern does not fit the path. */
function fit(pattern: string[], path: string[]): number {
  if (pattern.length !== path.length) return -1;
  if (!pattern.every((segment, index) => segment.startsWith(':') || segment === path[index])) return -1;
  return pattern.filter((segment) => !segment.startsWith(':')).length;
}

/** A fixed segment beats a parameter, and case is ignored. */
function bestFit(releases: Release[], path: string): RouteMatch | undefined {
  const segments = segmentsOf(path);
  return releases
    .flatMap((release) =>
      release.description.routes.map((route) => ({
        release,
        route,
        fit: fit(segmentsOf(route.path), segments),
      })),
    )
    .filter((match) => match.fit >= 0)
    .sort((a, b) => b.fit - a.fit)[0];
}

/** The route that the shell's router will choose. At `/` that is a remote's home page, if there is one. */
export function matchRoute(releases: Release[], path: string): RouteMatch | undefined {
  const home = isSamePath(path, PATHS.landing) ? bestFit(releases, PATHS.home) : undefined;
  return home ? { ...home, route: { ...home.route, path: PATHS.landing } } : bestFit(releases, path);
}
