import { containerName } from '@haat/shared-contracts/bundle';
import type { PageRemote } from '@haat/shared-contracts/page/page-data';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';

export type LoadModule = <Value>(remote: string, module: string) => Promise<{ default: Value }>;

/** The runtime gives up after 20 s, when a slow network may still deliver. */
const ENTRY_TIMEOUT_MS = 120_000;

function entryScript({ entry, integrity = '' }: PageRemote): HTMLScriptElement {
  return Object.assign(document.createElement('script'), { integrity, crossOrigin: 'anonymous', src: entry });
}

/** Tells the runtime where each remote is. Nothing is fetched until a module is asked for. */
export function connectRemotes(remotes: PageRemote[]): LoadModule {
  registerPlugins([
    {
      name: 'haat-integrity',
      createScript({ remoteInfo }) {
        const remote = remotes.find(({ name }) => containerName(name) === remoteInfo?.name);
        if (!remote) throw new Error('Only the entry of a registered remote may be loaded.');
        return { script: entryScript(remote), timeout: ENTRY_TIMEOUT_MS };
      },
    },
  ]);
  registerRemotes(remotes.map(({ name, entry }) => ({ name: containerName(name), entry, type: 'global' })));

  return async <Value>(remote: string, module: string) => {
    try {
      const loaded = await loadRemote<{ default: Value }>(containerName(remote) + module.slice(1));
      if (!loaded?.default) throw new Error('It has no default export.');
      return loaded;
    } catch (error) {
      console.error(`${module} of ${remote} did not load.`, error);
      throw error;
    }
  };
}
