import { FRAME_MODULE, PAGE_MARK } from '@haat/shared-contracts/page/first-paint';
import { MORE_BOOTSTRAP } from '@haat/shared-contracts/releases/release-file';
import type { FastifyInstance } from 'fastify';
import type { Release } from '../../releases/release';
import type { RouteMatch } from '../match-route';
import type { PageRenderer, RenderedPage, RenderTarget } from './page-renderer';

declare module 'fastify' {
  interface FastifyInstance {
    pageRenderer: PageRenderer;
  }
}

interface Visit extends Pick<RenderTarget, 'url' | 'origin' | 'shop' | 'widgets'> {
  shell: Release;
  match: RouteMatch;
}

async function pageInFrame(
  renderer: PageRenderer,
  { shell, match: { release, route }, ...visit }: Visit,
): Promise<RenderedPage | undefined> {
  // A shell with no render script cannot take over a rendered page either.
  if (
    route.access !== 'public' ||
    !route.firstPaint ||
    !release.description.render ||
    !shell.description.render
  )
    return undefined;
  const [frame, page] = await Promise.all([
    renderer.render(shell, { ...visit, module: FRAME_MODULE, pattern: '*' }, [
      ...shell.description.styles,
      ...((MORE_BOOTSTRAP in release.description.requires &&
        shell.description.provides[MORE_BOOTSTRAP]?.styles) ||
        []),
    ]),
    renderer.render(
      release,
      { ...visit, module: route.firstPaint, pattern: route.path },
      release.description.modules[route.module] ?? [],
    ),
  ]);
  if (!page || !frame?.html.includes(PAGE_MARK)) return undefined;
  const queries = new Map(
    [...frame.queries, ...page.queries].map((query) => [JSON.stringify(query.key), query]),
  );
  return {
    html: frame.html.replace(PAGE_MARK, () => page.html),
    meta: page.meta,
    sheets: [...frame.sheets, ...page.sheets],
    queries: [...queries.values()],
  };
}

/** Renders the route's page inside the shell's frame. Undefined means that the browser must render it. */
export async function paintPage(
  app: FastifyInstance,
  timeoutMs: number,
  visit: Visit,
): Promise<RenderedPage | undefined> {
  if (timeoutMs === 0) return undefined;
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<undefined>(
    (resolve) => (timer = setTimeout(() => resolve(undefined), timeoutMs)),
  );
  return Promise.race([pageInFrame(app.pageRenderer, visit), timeout]).finally(() => clearTimeout(timer));
}
