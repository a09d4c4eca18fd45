/** What the server writes into the page for the shell. A tab keeps it, and so its releases, until it reloads. */

import type { MenuEntry, RouteDescription } from '../bundle';
import type { PublicSettings } from '../settings/settings';

/** The id of the `<script type="application/json">` that holds it. */
export const PAGE_DATA_ID = 'haat-page';

/** In session storage: the preview, if any, that the tab's login belongs to. */
export const PREVIEW_STORAGE_KEY = 'haat:preview';

export interface PageRemote {
  name: string;
  releaseId: string;
  /** The entry script's URL. */
  entry: string;
  /** Absent only for a development server's entry, which changes with every edit. */
  integrity?: string;
  routes: RouteDescription[];
  menu: MenuEntry[];
  services: string[];
  /** The commands that it owns. */
  handles: string[];
}

export interface ShopInfo {
  demo: boolean;
  /** Set when pictures go to Cloudinary instead of the shop's own server. */
  cloudinary: { uploadUrl: string; uploadPreset: string } | null;
  /** False when the shop has no mail server. */
  sendsMail?: boolean;
  store: PublicSettings;
}

export interface PaintedQuery {
  key: readonly unknown[];
  data: unknown;
}

export interface PageData {
  shop: ShopInfo;
  shellReleaseId: string;
  remotes: PageRemote[];
  /** Set in a preview, which keeps its logins apart from the live shop's. */
  previewId?: string;
  /** Set when the page arrived rendered: the data that it was rendered from. */
  painted?: PaintedQuery[];
}
