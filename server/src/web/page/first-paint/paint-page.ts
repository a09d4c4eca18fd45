import { FRAME_MODULE, PAGE_MARK } from '@haat/shared-contracts/page/first-paint';
import type { FastifyInstance } from 'fastify';
import type { RouteMatch } from '../match-route';
import type { Release } from '../../releases/release';
import type { PageRenderer, Painting, Subject } from './page-renderer';

declare module 'fastify' {
  interface FastifyInstance {
    paint: PageRenderer;
  }
}

interface Visit extends Pick<Subject, 'url' | 'origin' | 'shop'> {
  shell: Release;
  match: RouteMatch;
}

async function pageInFrame(
  paint: PageRenderer,
  { shell, match: { release, route }, ...visit }: Visit,
): Promise<Painting | undefined> {
  // A shell with no renderer does not know how to take over from one either.
  if (
    route.access !== 'public' ||
    !route.firstPaint ||
    !release.description.render ||
    !shell.description.render
  )
    return undefined;
  const [frame, page] = await Promise.all([
    paint(shell, { ...visit, module: FRAME_MODULE, pattern: '*' }, shell.description.styles),
    paint(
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

/** The page as its own release draws it, inside the frame as the shell's does. Undefined leaves it to the browser. */
export async function paintPage(
  app: FastifyInstance,
  patienceMs: number,
  visit: Visit,
): Promise<Painting | undefined> {
  if (patienceMs === 0) return undefined;
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<undefined>(
    (giveUp) => (timer = setTimeout(() => giveUp(undefined), patienceMs)),
  );
  return Promise.race([pageInFrame(app.paint, visit), tooLate]).finally(() => clearTimeout(timer));
}
