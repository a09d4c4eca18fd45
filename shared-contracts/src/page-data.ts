/** What the server writes into the page for the shell. A tab keeps it, and so its releases, until it reloads. */

import type { MenuEntry, RouteDescription } from './bundle';

/** The id of the `<script type="application/json">` that holds it. */
export const PAGE_DATA_ID = 'haat-page';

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

export interface ShopFacts {
  demo: boolean;
  /** Set when pictures go to Cloudinary instead of the shop's own server. */
  cloudinary: { uploadUrl: string; uploadPreset: string } | null;
}

export interface PageData {
  shop: ShopFacts;
  shellReleaseId: string;
  remotes: PageRemote[];
}
