/** `dist/release.json`: everything that the server and its gate know of a build. The build derives all of it. */

import type { MenuEntry, RouteDescription, WidgetDescription } from '../bundle';

export const RELEASE_FILE = 'release.json';
/** Beside `dist/`, not in it, so that a team's own host never serves it. Its JSON maps each script's name to its map. */
export const SOURCE_MAPS_FILE = 'source-maps.json.gz';
export const SHELL = 'shell';
/** The shared module that loads the styles of those Bootstrap components which the theme leaves out. */
export const MORE_BOOTSTRAP = '@haat/shared-ui/more-bootstrap';

export interface FileInfo {
  /** As in an `integrity` attribute: `sha384-` and base64. */
  integrity: string;
  bytes: number;
  brotliBytes: number;
}

/** A payload's shape: the parts of yup's `describe()` that decide whether one payload fits another. */
export interface PayloadShape {
  type: string;
  optional: boolean;
  nullable: boolean;
  oneOf?: unknown[];
  fields?: Record<string, PayloadShape>;
  items?: PayloadShape;
}

export type EventShapes = Record<string, PayloadShape>;

export interface ReleaseEvents {
  publishes: EventShapes;
  subscribes: EventShapes;
  sends: EventShapes;
  handles: EventShapes;
}

export interface ReleaseSlot {
  props: PayloadShape;
  /** The pages that have the slot. */
  modules: string[];
}

export interface ReleaseWidget extends Omit<WidgetDescription, 'props'> {
  props?: PayloadShape;
}

export interface ReleaseFile {
  format: 1;
  name: string;
  /** The script that starts the bundle. Like all file names here, it is relative to `dist/`. */
  entry: string;
  /** The self-contained script that draws its first paints on the server. No browser loads it. */
  render?: string;
  /** The style sheets that the page itself links. Only the shell has any. */
  styles: string[];
  files: Record<string, FileInfo>;
  /** Each module that the build exposes, with the files that load with it. */
  modules: Record<string, string[]>;
  routes: RouteDescription[];
  menu: MenuEntry[];
  services: string[];
  events: ReleaseEvents;
  slots?: Record<string, ReleaseSlot>;
  widgets?: ReleaseWidget[];
  /** What the shell shares, by module name, with any style sheets that load with the module. Empty for a remote. */
  provides: Record<string, { version: string; exports: string[]; styles?: string[] }>;
  /** What a remote takes from the shell, by module name. Empty for the shell. */
  requires: Record<string, { range: string; imports: string[] }>;
  /** The version of `shared-contracts` that the bundle was built with. It is for people: the gate goes by `requires`. */
  contracts: string;
  /** The server API versions that it works with. */
  api: string;
  budgetKb: number;
  /** The selectors and at-rules in its style sheets that reach beyond its own elements. Empty for the shell. */
  globalCss?: string[];
  /** The hash of its source maps' file. */
  sourceMaps?: string;
  /** Where the files are, when a team hosts them itself. `haat release publish --base-url` adds it. */
  baseUrl?: string;
}

/** The package of a shared module. The contracts' modules are released as one, and so are React's. */
export function packageOf(module: string): string {
  return module.split('/', module.startsWith('@') ? 2 : 1).join('/');
}

/** The weight of those files, or of all that a browser may load, in KB of brotli. */
export function weightKb(
  { files, render }: Pick<ReleaseFile, 'files' | 'render'>,
  names = Object.keys(files).filter((name) => name !== render),
): number {
  return names.reduce((sum, name) => sum + (files[name]?.brotliBytes ?? 0), 0) / 1000;
}
