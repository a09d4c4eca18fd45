import { matchRoutes, type RouteMatch } from 'react-router-dom';

function firstSegment(path: string): string {
  return path.split('/')[1]?.toLowerCase() ?? '';
}

/** The router compiles every route that it is given, each time, so it gets only those that could match. */
export function matchRoute<Route extends { path: string }>(
  routes: Route[],
  pathname: string,
): Pick<RouteMatch<string, Route>, 'route' | 'params'> | undefined {
  // A path with no parameter is its own best match.
  const exact = !pathname.includes(':') && routes.find(({ path }) => path === pathname);
  if (exact) return { route: exact, params: {} };

  const first = firstSegment(pathname);
  const candidates = /^[\w-]*$/.test(first)
    ? routes.filter(({ path }) => path.startsWith('/:') || firstSegment(path) === first)
    : routes;
  return matchRoutes(candidates, pathname)?.[0];
}
