import { FRAME_MODULE } from '@haat/shared-contracts/page/first-paint';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import type { Finding } from '@haat/shared-contracts/releases/overview';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import type { FastifyInstance } from 'fastify';
import { causeOf } from '../../../platform/errors/operator-error';
import { publicOrigin } from '../../../platform/http/public-origin';
import type { Runtime } from '../../../platform/runtime/runtime';
import { nameOf, type BuildReader, type Release } from '../../releases/release';
import { readShopInfo } from '../shop-info';
import { RenderError } from './read-result';
import { renderWithData } from './render-with-data';
import { sampleUrls } from './sample-urls';
import { createSandbox } from './sandbox';

const MAX_PAGES = 60;
const MAX_QUOTED_LENGTH = 300;

/** Runs a release's renderer on pages of this shop, in a sandbox of its own, so that one which hangs holds up no shopper. */
export async function tryRenderer(
  app: FastifyInstance,
  runtime: Runtime,
  release: Release,
  read: BuildReader,
): Promise<Finding[]> {
  const { name, render, routes } = release.description;
  if (!render || runtime.settings.renderMs === 0) return [];
  const urlsOf = await sampleUrls(runtime.db);
  const pages = [
    ...(name === SHELL ? [{ module: FRAME_MODULE, pattern: '*', url: SHOP_PATH }] : []),
    ...routes.flatMap(({ path: pattern, access, firstPaint: module }) =>
      module && access === 'public' ? urlsOf(pattern).map((url) => ({ module, pattern, url })) : [],
    ),
  ];
  const visit = {
    origin: publicOrigin(app, runtime.settings),
    shop: await readShopInfo(runtime),
    widgets: [],
  };
  const script = { name: release.id, source: String(await read(render)) };
  const sandbox = createSandbox();
  let url = '';
  try {
    for (const page of pages.slice(0, MAX_PAGES)) {
      url = page.url;
      await renderWithData(app, (request) => sandbox.run(script, request), {
        ...page,
        ...visit,
        answers: {},
      });
    }
    return [];
  } catch (error) {
    const cause = error instanceof RenderError ? error.detail.slice(0, MAX_QUOTED_LENGTH) : causeOf(error);
    return [
      {
        rule: 'pages-render',
        problem: `${nameOf(release)} does not render ${url} on the server (${cause}).`,
        remedy:
          'Mend the page. On the server it has no `window`, so touch that only in effects and handlers.',
      },
    ];
  } finally {
    sandbox.close();
  }
}
