/** How a bundle describes itself, in its `src/description.ts`. The build turns that into `dist/release.json`. */

import type { ISchema } from 'yup';
import type { AccessRule } from './api/access';

export interface RouteDescription extends AccessRule {
  /** A router pattern, such as `/products/edit/:productId`. */
  path: string;
  /** Relative to `src/`, with no extension. Its default export is the page. */
  module: string;
  /**
   * For a public page that should arrive rendered: a module that only the server runs, as a visitor and with no DOM.
   * Its default export renders the page, and may call `usePageMeta`.
   */
  firstPaint?: string;
}

export const MENU_ICONS = [
  'user',
  'key',
  'package',
  'heart',
  'tags',
  'percent',
  'upload',
  'boxes',
  'truck',
  'users',
  'rocket',
  'link',
  'chart',
  'sheet',
  'receipt',
  'settings',
  'history',
  'search',
  'plug',
  'bell',
  'star',
  'layout',
] as const;

/** A link in the profile drawer. It shows to those who may enter its route, and admin links are grouped. */
export interface MenuEntry {
  label: string;
  path: string;
  icon: (typeof MENU_ICONS)[number];
  /** Lower comes first, across all bundles. */
  order: number;
}

export type EventSchemas = Record<string, ISchema<unknown>>;

export interface EventDeclaration {
  /** Events that report the bundle's state. A late subscriber receives the latest. */
  publishes?: EventSchemas;
  subscribes?: EventSchemas;
  /** Commands that the bundle sends. Each is held until its owner has loaded. */
  sends?: EventSchemas;
  /** Commands that the bundle owns. A remote handles them in a service. */
  handles?: EventSchemas;
}

/** A component that a bundle puts into a slot, usually another bundle's. */
export interface WidgetDescription extends AccessRule {
  slot: string;
  /** Relative to `src/`, with no extension. Its default export gets the slot's props. */
  module: string;
  /** Lower comes first, across all bundles. */
  order: number;
  /** The room that is kept for it while it loads, in px. */
  height?: number;
  /** It is loaded and shown only while the slot's props have these values. */
  when?: Record<string, string | number | boolean>;
  /** The props that it reads. Without this, the gate assumes that it reads all of them. */
  props?: ISchema<unknown>;
}

export interface BundleDescription extends EventDeclaration {
  /** The bundle's folder: lower-case letters, digits and hyphens. */
  name: string;
  routes: RouteDescription[];
  menu?: MenuEntry[];
  /** Modules with no page. The shell calls each one's default export once, soon after its first paint. */
  services?: string[];
  /** The places that its pages offer to widgets, each with the schema of its props. */
  slots?: Record<string, ISchema<unknown>>;
  widgets?: WidgetDescription[];
  /** The server API versions that the bundle works with, as a semver range. */
  api: string;
  /** The most that all of the bundle's scripts and styles may weigh together, in KB of brotli. */
  budgetKb: number;
}

/** The global variable that a remote's entry script defines. */
export function containerName(bundleName: string): string {
  return `haat_${bundleName.replace(/-/g, '_')}`;
}
