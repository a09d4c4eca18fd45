import {
  PAGE_DATA_ID,
  type PageData,
  type PageRemote,
  type ShopFacts,
} from '@haat/shared-contracts/page-data';
import type { Preview } from '../releases/previews';
import { fileUrl, type Release } from '../releases/release';
import { escapeHtml, htmlDocument, note, scriptJson } from './html';
import { matchRoute } from './match-route';
import { previewBanner } from './preview-pages';

export interface PageParts {
  shop: ShopFacts;
  shell: Release;
  remotes: Release[];
  path: string;
  preview?: Preview;
}

/** Stands in the page until the shell renders. */
const SHELL_FALLBACK = note('This page did not load', [
  '<p>Your cart and your orders are safe. Check your connection and try again.</p>',
  '<a class="haat-button" href="">Retry</a>',
]);

function toPageRemote(release: Release): PageRemote {
  const { name, entry, files, routes, menu, services, events } = release.description;
  return {
    name,
    releaseId: release.id,
    entry: fileUrl(release, entry),
    integrity: files[entry]?.integrity,
    routes,
    menu,
    services,
    handles: Object.keys(events.handles),
  };
}

/** A preload is used only if these attributes equal those of the later request. */
function source(attribute: 'src' | 'href', release: Release, file: string): string {
  const integrity = escapeHtml(release.description.files[file]?.integrity ?? '');
  return `${attribute}="${escapeHtml(fileUrl(release, file))}" integrity="${integrity}" crossorigin="anonymous"`;
}

/** Only for a public page: the server cannot tell who is asking, and a shopper must not fetch admin code. */
function preloads(shell: Release, remotes: Release[], path: string): string[] {
  const match = matchRoute([shell, ...remotes], path);
  if (match?.route.access !== 'public') return [];
  const { entry, modules } = match.release.description;
  return [...new Set([...(match.release === shell ? [] : [entry]), ...(modules[match.route.module] ?? [])])]
    .filter((file) => /\.(js|css)$/.test(file))
    .map(
      (file) =>
        `<link rel="preload" as="${file.endsWith('.css') ? 'style' : 'script'}" ${source('href', match.release, file)}>`,
    );
}

export function composePage({ shop, shell, remotes, path, preview }: PageParts): string {
  const data: PageData = {
    shop,
    shellReleaseId: shell.id,
    remotes: remotes.map(toPageRemote),
    previewId: preview?.id,
  };
  return htmlDocument(
    [
      ...shell.description.styles.map((file) => `<link rel="stylesheet" ${source('href', shell, file)}>`),
      `<script defer ${source('src', shell, shell.description.entry)}></script>`,
      ...preloads(shell, remotes, path),
    ],
    [
      ...(preview ? [previewBanner(preview)] : []),
      `<div id="root"><div class="haat-late">${SHELL_FALLBACK}</div></div>`,
      '<noscript>Please turn on JavaScript to shop at Haat.</noscript>',
      `<script type="application/json" id="${PAGE_DATA_ID}">${scriptJson(data)}</script>`,
    ],
  );
}
