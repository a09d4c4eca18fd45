import { containerName } from '@haat/shared-contracts/bundle';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { chunkNameOf, sourceOf, type Bundle } from './bundle';
import { CONSUMED, installedVersion, providedModules } from './shared-modules';

// Versions are the gate's business, before a release goes live, so the page does not check them again.
const ONE_COPY = { singleton: true, requiredVersion: false } as const;

const COMMON = {
  dts: false,
  manifest: false,
  dev: false,
  // The default fetches every remote at start, so one dead remote would stall the page.
  shareStrategy: 'loaded-first',
} as const;

const OPTIMIZATION = { target: 'web', disableSnapshot: true } as const;

function shellFederation(): ModuleFederationPlugin {
  const shared = providedModules().map(
    (module) => [module, { ...ONE_COPY, eager: true, version: installedVersion(module) }] as const,
  );
  return new ModuleFederationPlugin({
    ...COMMON,
    name: 'shell',
    shared: Object.fromEntries(shared),
    experiments: { provideExternalRuntime: true, optimization: OPTIMIZATION },
  });
}

function remoteFederation(bundle: Bundle, entryFile: string): ModuleFederationPlugin {
  const exposes = bundle.modules.flatMap((module) => {
    const source = sourceOf(bundle, module);
    return source ? [[module, { import: source, name: chunkNameOf(module) }] as const] : [];
  });
  return new ModuleFederationPlugin({
    ...COMMON,
    name: containerName(bundle.description.name),
    filename: entryFile,
    exposes: Object.fromEntries(exposes),
    shared: Object.fromEntries(CONSUMED.map((module) => [module, { ...ONE_COPY, import: false }] as const)),
    experiments: { externalRuntime: true, optimization: { ...OPTIMIZATION, disableRemote: true } },
  });
}

export function federation(bundle: Bundle, entryFile: string): ModuleFederationPlugin {
  return bundle.isShell ? shellFederation() : remoteFederation(bundle, entryFile);
}
