import { PAGE_DATA_ID, type PageData, type PageRemote } from '@haat/shared-contracts/page/page-data';
import { pageWidgets } from '@haat/shared-contracts/page/page-widgets';
import axios from 'axios';
import type { ExpressRequestHandler } from 'webpack-dev-server';
import { describeEvents } from '../release/payload-shapes';
import type { Bundle } from '../webpack/bundle';

export interface HotRemote {
  bundle: Bundle;
  url: string;
}

function toPageRemote({ bundle: { description }, url }: HotRemote): PageRemote {
  const { name, routes, menu = [], services = [], handles = {} } = description;
  return {
    name,
    releaseId: '0'.repeat(16),
    entry: `${url}/entry.js`,
    routes,
    menu,
    services,
    handles: Object.keys(handles),
  };
}

function withHotRemotes(built: PageData, hot: HotRemote[]): PageData {
  const descriptions = hot.map(({ bundle }) => bundle.description);
  const isKept = (bundle: string): boolean => !descriptions.some(({ name }) => name === bundle);
  const widgets = pageWidgets(descriptions);
  return {
    ...built,
    remotes: [...built.remotes.filter(({ name }) => isKept(name)), ...hot.map(toPageRemote)],
    events: {
      ...built.events,
      ...Object.fromEntries(descriptions.map((each) => [each.name, describeEvents(each)])),
    },
    widgets: [...built.widgets.filter(({ bundle }) => isKept(bundle)), ...widgets].sort(
      (a, b) => a.order - b.order,
    ),
  };
}

function withShell(page: string, shellPath: string): string {
  const shell = `<link rel="stylesheet" href="${shellPath}main.css"><script defer src="${shellPath}entry.js"></script>`;
  return page
    .replace(/<link rel="(preload|stylesheet)"[^>]*>|<script defer[^>]*><\/script>/g, '')
    .replace('</head>', `${shell}</head>`);
}

/**
 * Serves the shop's own page with the hot remotes swapped in, and the shell at `shellPath` if one is given. The swap
 * is made here, in front of the server, which has no way at all to load code from elsewhere.
 */
export function devPages(shopUrl: string, hot: HotRemote[], shellPath?: string): ExpressRequestHandler {
  const data = new RegExp(`(id="${PAGE_DATA_ID}">)(.*?)(</script>)`, 's');
  const swap = (page: string): string =>
    (shellPath ? withShell(page, shellPath) : page).replace(
      data,
      (_all, open: string, json: string, close: string) =>
        open +
        JSON.stringify(withHotRemotes(JSON.parse(json) as PageData, hot)).replaceAll('<', '\\u003c') +
        close,
    );
  return (request, response, next) => {
    const isPage = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (!isPage || /^\/(api|bundles|media)\//.test(request.url)) return next();
    axios
      .get<string>(shopUrl + request.url, { validateStatus: null })
      .then(({ data: page }) => response.type('html').send(swap(page)), next);
  };
}
