import type { RouteDescription } from '@haat/shared-contracts/bundle';
import {
  FIRST_PAINT_ATTRIBUTE,
  RETRY_ATTRIBUTE,
  type Painted,
} from '@haat/shared-contracts/page/first-paint';
import {
  PAGE_DATA_ID,
  type PageData,
  type PageRemote,
  type PageWidget,
  type ShopInfo,
} from '@haat/shared-contracts/page/page-data';
import { PATHS } from '@haat/shared-contracts/paths';
import { escapeHtml, htmlDocument, note, scriptJson } from '../../platform/http/html';
import type { Preview } from '../releases/previews';
import { fileUrl, type Release } from '../releases/release';
import { EARLY_TAPS_SCRIPT } from './early-taps';
import { fileTags, pictureTags } from './file-tags';
import type { RenderedPage } from './first-paint/page-renderer';
import type { RouteMatch } from './match-route';
import { metaTags, titleOf } from './meta-tags';
import { oldBrowserNotice } from './old-browser';
import { previewBanner } from './preview-pages';
import { RECOVERY_SCRIPT } from './recovery-script';
import type { Theme } from './theme';

export interface PageParts {
  shop: ShopInfo;
  theme: Theme;
  shell: Release;
  remotes: Release[];
  widgets: PageWidget[];
  safeMode?: true;
  match: RouteMatch | undefined;
  /** For absolute links. */
  origin: string;
  painted?: RenderedPage;
  preview?: Preview;
  userAgent?: string;
}

const RETRY_LINK = `<a class="haat-button" href="" ${RETRY_ATTRIBUTE}>Retry</a>`;

/** Shown if the shell does not render in time. */
const SHELL_FALLBACK = note('This page did not load', [
  '<p>Your cart and your orders are safe. Check your connection and try again.</p>',
  RETRY_LINK,
]);

/** The same for a rendered page, which stays readable above it. */
const SHELL_FALLBACK_BAR = `<span>This page has not finished loading.</span>${RETRY_LINK}`;

/** Where the merchant takes orders without an account, the shell must not send a visitor from the checkout to log in. */
function openCheckout(route: RouteDescription): RouteDescription {
  return route.path === PATHS.checkout ? { ...route, access: 'public' } : route;
}

function toPageRemote(release: Release, guests = false): PageRemote {
  const { name, entry, files, routes, menu, services, events } = release.description;
  return {
    name,
    releaseId: release.id,
    entry: fileUrl(release, entry),
    integrity: files[entry]?.integrity,
    routes: guests ? routes.map(openCheckout) : routes,
    menu,
    services,
    handles: Object.keys(events.handles),
  };
}

function root(painted: Painted | undefined, shopName: string): string[] {
  return painted
    ? [
        `<div id="root" ${FIRST_PAINT_ATTRIBUTE}>${painted.html}<div class="haat-late haat-over">${SHELL_FALLBACK_BAR}</div></div>`,
      ]
    : [
        `<div id="root"><div class="haat-late">${SHELL_FALLBACK}</div></div>`,
        `<noscript>Please turn on JavaScript to shop at ${escapeHtml(shopName)}.</noscript>`,
      ];
}

export function composePage(parts: PageParts): string {
  const { shop, theme, shell, remotes, widgets, safeMode, match, origin, painted, preview, userAgent } =
    parts;
  const data: PageData = {
    shop,
    shellReleaseId: shell.id,
    remotes: remotes.map((remote) => toPageRemote(remote, shop.store.checkout?.guests)),
    events: Object.fromEntries(
      [shell, ...remotes].map(({ description }) => [description.name, description.events]),
    ),
    widgets,
    safeMode,
    previewId: preview?.id,
    painted: painted?.queries,
  };
  const meta = painted?.meta ?? { noIndex: match?.route.access !== 'public' };
  const { sheets, code } = fileTags(shell, safeMode ? [] : remotes, match, painted?.sheets);
  return htmlDocument(
    [
      // First, since a link preview reads only the start of a page.
      ...metaTags(meta, shop.store, origin),
      ...pictureTags(meta),
      `<script>${RECOVERY_SCRIPT}</script>`,
      `<style>${theme.css}</style>`,
      ...sheets,
      ...(painted ? [`<script>${EARLY_TAPS_SCRIPT}</script>`] : code),
    ],
    [
      ...oldBrowserNotice(userAgent),
      ...(preview ? [previewBanner(preview)] : []),
      ...root(painted, shop.store.name),
      `<script type="application/json" id="${PAGE_DATA_ID}">${scriptJson(data)}</script>`,
      // In a rendered page the scripts come last, so the products' pictures are requested first.
      ...(painted ? code : []),
    ],
    titleOf(meta, shop.store.name),
    theme.iconUrl,
  );
}
