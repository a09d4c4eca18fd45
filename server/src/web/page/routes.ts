import { pageWidgets } from '@haat/shared-contracts/page/page-widgets';
import { PATHS } from '@haat/shared-contracts/paths';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import { notFound } from '../../platform/errors/refusal';
import { htmlDocument, note } from '../../platform/http/html';
import { publicOrigin } from '../../platform/http/public-origin';
import { route } from '../../platform/routing/route';
import { chooseReleases } from '../releases/choose-releases';
import { withBuiltInAdmin } from '../releases/safe-releases';
import { composePage } from './compose-page';
import { crawlerRoutes } from './crawler-routes';
import { paintPage } from './first-paint/paint-page';
import { isSamePath } from './match-route';
import { setPageHeaders } from './page-headers';
import { previewPageRoutes } from './preview-routes';
import { destinationOf } from './product-links';
import { readShopInfo } from './shop-info';
import { themeOf } from './theme';

const NO_SHELL = htmlDocument(
  [],
  [
    note('The shop is not ready yet', [
      '<p>If you run it, use <code>npm run build</code> and start it again.</p>',
    ]),
  ],
);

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
      const { releases: chosen, preview } = await chooseReleases(runtime, request, reply);
      const safeMode = isSamePath(path, PATHS.releases) || undefined;
      const releases = safeMode && !preview ? await withBuiltInAdmin(runtime.db, chosen) : chosen;
      const shell = releases.find((release) => release.description.name === SHELL);
      if (!shell) {
        setPageHeaders(runtime, reply).code(503);
        return NO_SHELL;
      }
      const { match, movedTo } = await destinationOf(runtime.db, releases, path);
      if (movedTo) {
        // A browser would keep the redirect for good, though the handle may pass to another product.
        reply
          .code(301)
          .headers({ location: movedTo + request.url.slice(path.length), 'cache-control': 'no-cache' });
        return '';
      }
      const origin = publicOrigin(request.server, runtime.settings);
      const shop = await readShopInfo(runtime);
      const widgets = safeMode ? [] : pageWidgets(releases.map(({ description }) => description));
      const visit = { shell, url: request.url, origin, shop, widgets };
      const painted =
        match && (await paintPage(request.server, runtime.settings.renderMs, { ...visit, match }));
      const theme = themeOf(shop.store.look);
      const styleHashes = [theme.styleHash, ...(painted?.sheets.map(({ hash }) => hash) ?? [])];
      setPageHeaders(runtime, reply, styleHashes, shop.store.analytics);
      if (!match || painted?.meta.notFound) reply.code(404);
      const remotes = releases.filter((release) => release !== shell);
      return composePage({
        ...visit,
        theme,
        remotes,
        match,
        painted,
        preview,
        safeMode,
        userAgent: request.headers['user-agent'],
      });
    },
  ),
];
