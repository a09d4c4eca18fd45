/** The source of the bundles that tests release: tiny remotes, and edited copies of the real ones. */

import { edited, readSource, type Source } from './fixture-releases';

interface TinyRemote {
  /** The heading of its page. */
  says?: string;
  /** Where the page is. By default, `mfe-offers` has `/offers`. */
  path?: string;
  /** Fields of its description, as TypeScript, which replace the defaults. yup is there as `yup`. */
  describes?: string;
  /** Statements at the top of its page's module. */
  prelude?: string;
  ranges?: Record<string, string>;
  files?: Source;
}

export function tinyRemote(name: string, remote: TinyRemote = {}): Source {
  const { says = name, path = name.replace(/^mfe-/, '/'), describes = '', prelude = '', ranges } = remote;
  return {
    'package.json': JSON.stringify({ name, private: true, peerDependencies: ranges }),
    'src/description.ts': `
      import * as yup from 'yup';
      const routes = [{ path: '${path}', access: 'public', module: './page' }];
      export const description = { name: '${name}', routes, api: '^1.0.0', budgetKb: 20, ...{ ${describes} } };`,
    'src/page.tsx': `
      import { useId } from 'react';
      import { useSession } from '@haat/shared-contracts/browser/session';
      ${prelude}
      export default function Page() {
        return <><h1 id={useId()}>${says}</h1><p>Hello, {useSession().user?.username ?? 'visitor'}</p></>;
      }`,
    'src/service.ts': 'export default function start() {}',
    ...remote.files,
  };
}

/** The page of each remote that its next release changes. */
const CHANGED_PAGES = {
  'mfe-catalog': 'src/listing/listing-page.tsx',
  'mfe-cart-checkout': 'src/cart/cart-page.tsx',
  'mfe-account': 'src/profile/profile-page.tsx',
  'mfe-admin': 'src/categories/add-categories-page.tsx',
};

export type RemoteName = keyof typeof CHANGED_PAGES;
export const REMOTES = Object.keys(CHANGED_PAGES) as RemoteName[];
export const BUNDLES = ['shell', ...REMOTES] as const;
export type BundleName = (typeof BUNDLES)[number];

/** Leaves in `window.nextReleases` the copies of the shared modules that the bundle was given. */
function witness(bundle: BundleName): string {
  return `
    import { useState } from 'react';
    import { connectBus } from '@haat/shared-contracts/browser/bus';
    import { useLocation } from '@haat/shared-contracts/browser/router';
    import { session$ } from '@haat/shared-contracts/browser/session';
    (globalThis.nextReleases ??= {})['${bundle}'] = { useState, useLocation, bus: connectBus('${bundle}'), session$ };`;
}

/** Every subject of the bus and the session is the shell's, so `window.countSubscribers` sees them all. */
const SUBSCRIBER_COUNT = `
  import { Subject } from 'rxjs';
  const subjects = new Set();
  const { _innerSubscribe } = Subject.prototype;
  Subject.prototype._innerSubscribe = function (subscriber) {
    subjects.add(this);
    return _innerSubscribe.call(this, subscriber);
  };
  window.countSubscribers = () => [...subjects].reduce((sum, { observers }) => sum + observers.length, 0);`;

function changePage(source: Source, remote: RemoteName): Source {
  const file = CHANGED_PAGES[remote];
  const renamed = edited(source, file, /export default function (\w+)/, 'const RealPage = $1;\nfunction $1');
  const failsOn = (moment: string): string =>
    `if (globalThis.localStorage?.fault === '${remote} ${moment}') throw new Error('Broken on ${moment}');`;
  const page = `
    import '../witness';
    import { useEffect as useFaultyEffect } from 'react';
    ${renamed[file]}
    ${failsOn('load')}
    export default function NextPage() {
      ${failsOn('render')}
      useFaultyEffect(() => { ${failsOn('effect')} }, []);
      return <><p>New in ${remote}</p><RealPage /></>;
    }`;
  return { ...source, [file]: page };
}

/**
 * A real bundle with a small edit. One page of a remote says "New in NAME", and throws in a browser whose
 * `localStorage.fault` is "NAME load", "NAME render" or "NAME effect", so that one build serves as the good release and the bad.
 */
export function nextRelease(bundle: BundleName): Source {
  const source = edited(readSource(bundle), 'src/description.ts', 'budgetKb:', 'budgetKb: 5 +');
  if (bundle !== 'shell') return { ...changePage(source, bundle), 'src/witness.ts': witness(bundle) };
  return {
    ...edited(source, 'src/main.tsx', /^/, "import './witness';\n"),
    'src/witness.ts': `${witness(bundle)}${SUBSCRIBER_COUNT} if (localStorage.fault === 'shell load') throw new Error('Broken on load');`,
  };
}

export function nextReleases<Name extends BundleName>(bundles: readonly Name[]): Record<Name, Source> {
  return Object.fromEntries(bundles.map((bundle) => [bundle, nextRelease(bundle)])) as Record<Name, Source>;
}
