import type { ShopInfo } from '@haat/shared-contracts/page/page-data';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import { readPublicSettings } from '../../core/settings/public-settings';
import { isDemoShop } from '../../core/settings/shop-kind';
import { notFound } from '../../platform/errors/refusal';
import { htmlDocument, note } from '../../platform/http/html';
import { publicOrigin } from '../../platform/http/public-origin';
import { route } from '../../platform/routing/route';
import type { Runtime } from '../../platform/runtime/runtime';
import { chooseReleases } from '../releases/choose-releases';
import { composePage } from './compose-page';
import { crawlerRoutes } from './crawler-routes';
import { paintPage } from './first-paint/paint-page';
import { matchRoute } from './match-route';
import { setPageHeaders } from './page-headers';
import { previewPageRoutes } from './preview-routes';

const NO_SHELL = htmlDocument(
  [],
  [
    note('The shop is not ready yet', [
      '<p>If you run it, use <code>npm run build</code> and start it again.</p>',
    ]),
  ],
);

async function readShopInfo({ db, settings }: Runtime): Promise<ShopInfo> {
  const [demo, store] = await Promise.all([isDemoShop(db), readPublicSettings(db)]);
  return { demo, store, cloudinary: settings.cloudinary, sendsMail: settings.smtpUrl !== undefined };
}

export const pageRoutes = [
  ...crawlerRoutes,
  ...previewPageRoutes,
  route(
    {
      method: 'GET',
      path: '/*',
      access: 'public',
      summary: "The shell's page, for every path that nothing else answers",
    },
    async ({ runtime, request, reply }) => {
      const [path = '/'] = request.url.split('?');
      if (/^\/api(\/|$)/.test(path)) throw notFound('API call');
      const { releases, preview } = await chooseReleases(runtime, request, reply);
      const shell = releases.find((release) => release.description.name === SHELL);
      if (!shell) {
        setPageHeaders(runtime, reply).code(503);
        return NO_SHELL;
      }
      const match = matchRoute(releases, path);
      const origin = publicOrigin(request.server, runtime.settings);
      const shop = await readShopInfo(runtime);
      const visit = { shell, url: request.url, origin, shop };
      const painted =
        match && (await paintPage(request.server, runtime.settings.renderMs, { ...visit, match }));
      setPageHeaders(
        runtime,
        reply,
        painted?.sheets.map(({ hash }) => hash),
      );
      if (!match || painted?.meta.notFound) reply.code(404);
      const remotes = releases.filter((release) => release !== shell);
      return composePage({
        ...visit,
        remotes,
        match,
        painted,
        preview,
        userAgent: request.headers['user-agent'],
      });
    },
  ),
];
