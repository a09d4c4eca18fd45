/** What the server writes into the page for the shell. A tab keeps it, and so its releases, until it reloads. */

import type { MenuEntry, RouteDescription } from '../bundle';
import type { ReleaseEvents, ReleaseWidget } from '../releases/release-file';
import type { PublicSettings } from '../settings/settings';

/** The id of the `<script type="application/json">` that holds it. */
export const PAGE_DATA_ID = 'haat-page';

/** The page's own function that takes a failed release's id, and resolves to whether a reload would bring another. */
export const FALL_BACK_GLOBAL = 'haatFallBack';

/** In session storage: the preview, if any, that the tab's login belongs to. */
export const PREVIEW_STORAGE_KEY = 'haat:preview';

export interface PageWidget extends Omit<ReleaseWidget, 'props'> {
  bundle: string;
}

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
  /** What each bundle has declared, by its name. The bus carries nothing else. */
  events: Record<string, ReleaseEvents>;
  /** Every bundle's, in order. */
  widgets: PageWidget[];
  /** Set on the Releases page, which must work whatever a team has released. No other remote's code may run in it. */
  safeMode?: true;
  /** Set in a preview, which keeps its logins apart from the live shop's. */
  previewId?: string;
  /** Set when the page arrived rendered: the data that it was rendered from. */
  painted?: PaintedQuery[];
}
