import { PAGE_DATA_ID, type PageData, type PageRemote } from '@haat/shared-contracts/page/page-data';
import type { Bundle } from '../webpack/bundle';

export const SHELL_PATH = '/dev-shell/';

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

/**
 * The shop's own page, with the development shell and the hot remotes swapped in. The swap is made here, in
 * front of the server, which has no way at all to load code from elsewhere.
 */
export function devPage(page: string, hot: HotRemote[]): string {
  const data = new RegExp(`(id="${PAGE_DATA_ID}">)(.*?)(</script>)`, 's');
  const shell = `<link rel="stylesheet" href="${SHELL_PATH}main.css"><script defer src="${SHELL_PATH}entry.js"></script>`;
  return page
    .replace(/<link rel="(preload|stylesheet)"[^>]*>|<script defer[^>]*><\/script>/g, '')
    .replace('</head>', `${shell}</head>`)
    .replace(data, (_all, open: string, json: string, close: string) => {
      const built = JSON.parse(json) as PageData;
      const kept = built.remotes.filter(
        ({ name }) => !hot.some(({ bundle }) => bundle.description.name === name),
      );
      const swapped: PageData = { ...built, remotes: [...kept, ...hot.map(toPageRemote)] };
      return open + JSON.stringify(swapped).replaceAll('<', '\\u003c') + close;
    });
}
