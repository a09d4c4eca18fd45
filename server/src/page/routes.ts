import { SHELL } from '@haat/shared-contracts/releases/release-file';
import { notFound } from '../http/refusal';
import { route } from '../http/route';
import { chooseReleases } from '../releases/choose-releases';
import { isDemoShop } from '../shop/found-shop';
import { readStoreFacts } from '../store/store-facts';
import { composePage } from './compose-page';
import { htmlDocument, note } from './html';
import { asPage } from './page-headers';

const NO_SHELL = htmlDocument(
  [],
  [
    note('The shop is not ready yet', [
      '<p>If you run it, use <code>npm run build</code> and start it again.</p>',
    ]),
  ],
);

export const pageRoutes = [
  route({
    method: 'GET',
    path: '/*',
    access: 'public',
    summary: "The shell's page, for every path that nothing else answers",
    async handle({ shop, request, reply }) {
      const [path = '/'] = request.url.split('?');
      if (/^\/api(\/|$)/.test(path)) throw notFound('API call');
      const { releases, preview } = await chooseReleases(shop, request, reply);
      const shell = releases.find((release) => release.description.name === SHELL);
      asPage(shop, reply);
      if (!shell) {
        reply.code(503);
        return NO_SHELL;
      }
      return composePage({
        shop: {
          demo: await isDemoShop(shop.db),
          cloudinary: shop.settings.cloudinary,
          store: await readStoreFacts(shop.db),
        },
        shell,
        remotes: releases.filter((release) => release !== shell),
        path,
        preview,
      });
    },
  }),
];
