import type { BundleDescription } from '@haat/shared-contracts/bundle';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** A bundle's folder, as the preset sees it. */
export interface Bundle {
  directory: string;
  isShell: boolean;
  description: BundleDescription;
  /** The version ranges in its `package.json`. */
  ranges: Record<string, string>;
  /** The modules that its description names. */
  modules: string[];
  /** A prefix for a module's request, such as a loader. */
  loaderOf?: (module: string) => string;
}

interface Manifest {
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readBundle(directory: string): Bundle {
  const load = createRequire(path.join(directory, 'package.json'));
  const { description } = load('./src/description.ts') as { description: BundleDescription };
  const manifest = load('./package.json') as Manifest;
  const { routes, widgets = [], services = [] } = description;
  const modules = [...[...routes, ...widgets].map(({ module }) => module), ...services];
  return {
    directory,
    isShell: description.name === SHELL,
    description,
    ranges: { ...manifest.dependencies, ...manifest.peerDependencies },
    modules: [...new Set(modules)],
  };
}

export function sourceOf(bundle: Bundle, module: string): string | undefined {
  const stem = path.join(bundle.directory, 'src', module);
  return [`${stem}.tsx`, `${stem}.ts`].find((file) => fs.existsSync(file));
}

/** `./listing/listing-page` is in the chunk `listing-listing-page`. */
export function chunkNameOf(module: string): string {
  return module.replace(/^\.\//, '').replaceAll('/', '-');
}
