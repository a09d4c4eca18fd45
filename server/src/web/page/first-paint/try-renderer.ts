import type { Finding } from '@haat/shared-contracts/releases/overview';
import type { FastifyInstance } from 'fastify';
import { causeOf } from '../../../platform/errors/operator-error';
import { publicOrigin } from '../../../platform/http/public-origin';
import type { Runtime } from '../../../platform/runtime/runtime';
import { nameOf, type BuildReader, type Release } from '../../releases/release';
import { readShopInfo } from '../shop-info';
import { RenderError } from './read-result';
import { renderWithData } from './render-with-data';
import { readSamples, samplePages } from './sample-pages';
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
  const { render } = release.description;
  if (!render || runtime.settings.renderMs === 0) return [];
  const pages = samplePages(release, await readSamples(runtime.db));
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
