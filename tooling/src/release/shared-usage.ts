/** Reads from webpack's module graph what the shell shares, and what a remote takes from it. */

import { MORE_BOOTSTRAP, packageOf, type ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import { createRequire } from 'node:module';
import validRange from 'semver/ranges/valid';
import { NormalModule, type Compilation, type Dependency, type ModuleGraph } from 'webpack';
import type { Bundle } from '../webpack/bundle';
import {
  installedVersion,
  isLibrary,
  isShared,
  PARTLY_SHARED,
  providedModules,
  sharedNameOf,
} from '../webpack/shared-modules';

interface ImportDependency extends Dependency {
  request?: string;
  getIds?: (graph: ModuleGraph) => string[];
}

/** React is CommonJS, so only running it tells its exports. */
export function libraryExports(library: string): string[] {
  return Object.keys(createRequire(__filename)(library) as object);
}

export function exportsOfFile(compilation: Compilation, file: string): string[] {
  const module = [...compilation.modules].find(
    (each) => each instanceof NormalModule && each.resource === file,
  );
  const names = module && compilation.moduleGraph.getProvidedExports(module);
  return Array.isArray(names) ? names : [];
}

export function findProvided(compilation: Compilation): ReleaseFile['provides'] {
  const provided = [...providedModules(), ...Object.keys(PARTLY_SHARED), MORE_BOOTSTRAP].map((module) => {
    const exports = isLibrary(module)
      ? libraryExports(module)
      : exportsOfFile(compilation, require.resolve(PARTLY_SHARED[module] ?? module));
    return [module, { version: installedVersion(module), exports: exports.toSorted() }] as const;
  });
  return Object.fromEntries(provided);
}

function importedName(dependency: ImportDependency, request: string, graph: ModuleGraph): string | undefined {
  const [first, second] = dependency.getIds?.(graph) ?? [];
  // With `import React from 'react'`, `React.useId` reads as default, then useId.
  return first === 'default' && isLibrary(request) ? second : first;
}

/** A team's `package.json` may name a tarball instead of a range. */
function rangeOf(module: string, { ranges }: Bundle): string {
  const declared = ranges[packageOf(module)];
  if (declared && validRange(declared)) return declared;
  const version = installedVersion(module);
  // The gate checks each import of these by name, so a newer copy in the team's folder need not hold a release up.
  return Object.hasOwn(PARTLY_SHARED, module) ? `^${parseInt(version, 10)}.0.0` : `^${version}`;
}

export function findRequired(compilation: Compilation, bundle: Bundle): ReleaseFile['requires'] {
  const graph = compilation.moduleGraph;
  const used = new Map<string, Set<string>>();
  for (const module of compilation.modules) {
    const inPackage = module instanceof NormalModule && module.resource.includes('node_modules');
    for (const { dependency } of graph.getOutgoingConnections(module)) {
      const request = sharedNameOf((dependency as ImportDependency | null)?.request ?? '');
      if (!dependency || !isShared(request)) continue;
      const names = used.get(request) ?? new Set();
      used.set(request, names);
      const name = importedName(dependency, request, graph);
      // Packages that span React versions mention exports, such as findDOMNode, that they can do without.
      if (name && !(inPackage && isLibrary(request) && !libraryExports(request).includes(name)))
        names.add(name);
    }
  }
  const required = [...used.keys()].toSorted().map((module) => {
    const range = rangeOf(module, bundle);
    return [module, { range, imports: [...(used.get(module) ?? [])].toSorted() }] as const;
  });
  return Object.fromEntries(required);
}
