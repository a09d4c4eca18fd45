/** What passes between the server and a release's `render.js`. Only JSON text crosses, in both directions. */

import type { PageWidget, PaintedQuery, ShopInfo } from './page-data';

/** The shell's module that renders the frame. The frame holds PAGE_MARK where the page goes. */
export const FRAME_MODULE = './app/first-frame';
export const PAGE_MARK = '<template data-page=""></template>';

/** On `#root`, until React has taken over from the server's markup and has replayed the early taps. */
export const FIRST_PAINT_ATTRIBUTE = 'data-first-paint';
/** On a control, with a key that is unique in its page: a click before React takes over is replayed afterwards. */
export const REPLAY_ATTRIBUTE = 'data-replay';
/** On a control whose press adds to the cart. */
export const ADDS_ATTRIBUTE = 'data-adds';
/**
 * On the header's cart link: how many presses have yet to reach the cart, which its badge shows as '+1'. It is an
 * attribute, not an event, because it must work before any bundle has loaded.
 */
export const ADDING_ATTRIBUTE = 'data-adding';
/** The global that holds, in order, a selector for each control or link that was pressed early. */
export const EARLY_TAPS = 'haatEarlyTaps';

export interface ApiAnswer {
  status: number;
  body: string;
}

export interface RenderRequest {
  module: string;
  /** The route's pattern, and the path and query that matched it. */
  pattern: string;
  url: string;
  /** For absolute links. */
  origin: string;
  shop: ShopInfo;
  /** A slot keeps room for its widgets, which only a browser draws. */
  widgets: PageWidget[];
  /** The API's replies to a visitor, by URL. */
  answers: Record<string, ApiAnswer>;
}

/** What the first HTML tells search engines, link previews and the browser. Paths may be relative to the shop. */
export interface PageMeta {
  title?: string;
  description?: string;
  canonical?: string;
  image?: string;
  /** Open Graph's. */
  type?: string;
  jsonLd?: object;
  noIndex?: boolean;
  notFound?: boolean;
  /** Those of the first screen, which the browser is told of before the styles. Each use adds to the list. */
  pictures?: { src: string; sizes: string }[];
}

export interface Painted {
  html: string;
  meta: PageMeta;
  queries: PaintedQuery[];
}

/** A renderer cannot make calls. It lists the URLs that it needs, and is run again with their replies. */
export type RenderResult = Painted | { needs: string[] } | { error: string };

/** Marks a control that reloads the page, so that files which failed are first fetched past the cache. */
export const RETRY_ATTRIBUTE = 'data-retry';
