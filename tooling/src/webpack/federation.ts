import { containerName } from '@haat/shared-contracts/bundle';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { container, type WebpackPluginInstance } from 'webpack';
import { chunkNameOf, sourceOf, type Bundle } from './bundle';
import { CONSUMED, installedVersion, providedModules } from './shared-modules';

// Versions are the gate's business, before a release goes live, so the page does not check them again.
const ONE_COPY = { singleton: true, requiredVersion: false } as const;

function shellFederation(): ModuleFederationPlugin {
  const shared = providedModules().map(
    (module) => [module, { ...ONE_COPY, eager: true, version: installedVersion(module) }] as const,
  );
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
    return source ? [[module, { import: source, name: chunkNameOf(module) }] as const] : [];
  });
  return new container.ModuleFederationPlugin({
    name: containerName(bundle.description.name),
    filename: entryFile,
    exposes: Object.fromEntries(exposes),
    shared: Object.fromEntries(CONSUMED.map((module) => [module, { ...ONE_COPY, import: false }] as const)),
  });
}

export function federation(bundle: Bundle, entryFile: string): WebpackPluginInstance {
  return bundle.isShell ? shellFederation() : remoteFederation(bundle, entryFile);
}
