import { containerName } from '@haat/shared-contracts/bundle';
import { MORE_BOOTSTRAP } from '@haat/shared-contracts/releases/release-file';
import type * as Enhanced from '@module-federation/enhanced/webpack';
import { createRequire } from 'node:module';
import path from 'node:path';
import { container, type WebpackPluginInstance } from 'webpack';
import { chunkNameOf, sourceOf, type Bundle } from './bundle';
import { installedVersion, ONE_COPY, PARTLY_SHARED, providedModules, sharedByShell } from './shared-modules';

/** Shares a file under a name that the shell's own imports do not use. */
function sharedAs(name: string, file: string, eager: boolean): [string, object] {
  return [file, { ...ONE_COPY, import: file, shareKey: name, eager, version: installedVersion(name) }];
}

function shellFederation(): WebpackPluginInstance {
  // Only the shell needs this package, so a team's repository does not have it.
  const { ModuleFederationPlugin } = createRequire(__filename)(
    '@module-federation/enhanced/webpack',
  ) as typeof Enhanced;
  const shared = [
    ...providedModules().map((module): [string, object] => [
      module,
      { ...ONE_COPY, eager: true, version: installedVersion(module) },
    ]),
    ...Object.entries(PARTLY_SHARED).map(([name, module]) =>
      sharedAs(name, path.join(__dirname, 'partly-shared', `${path.basename(module)}.ts`), true),
    ),
    sharedAs(MORE_BOOTSTRAP, require.resolve(MORE_BOOTSTRAP), false),
  ];
  return new ModuleFederationPlugin({
    name: 'shell',
    dts: false,
    manifest: false,
    dev: false,
    // The default fetches every remote at start, so one dead remote would stall the page.
    shareStrategy: 'loaded-first',
    shared: Object.fromEntries(shared),
    // Remotes that were built with this plugin take their runtime from the shell.
    experiments: { provideExternalRuntime: true, optimization: { target: 'web', disableSnapshot: true } },
  });
}

/** webpack's own container speaks the same protocol, and spares each entry 6 KB of runtime that only a host needs. */
function remoteFederation(bundle: Bundle, entryFile: string): WebpackPluginInstance {
  const exposes = bundle.modules.flatMap((module) => {
    const source = sourceOf(bundle, module);
    return source
      ? [[module, { import: (bundle.loaderOf?.(module) ?? '') + source, name: chunkNameOf(module) }] as const]
      : [];
  });
  return new container.ModuleFederationPlugin({
    name: containerName(bundle.description.name),
    filename: entryFile,
    exposes: Object.fromEntries(exposes),
    shared: sharedByShell,
  });
}

export function federation(bundle: Bundle, entryFile: string): WebpackPluginInstance {
  return bundle.isShell ? shellFederation() : remoteFederation(bundle, entryFile);
}
