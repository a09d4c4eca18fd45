/** The modules of which the page has one copy: the shell provides them, and no remote bundles them. */

import fs from 'node:fs';
import path from 'node:path';
import { MORE_BOOTSTRAP, packageOf } from '@haat/shared-contracts/releases/release-file';

const CONTRACTS = '@haat/shared-contracts';
const CONTRACTS_IN_BROWSER = `${CONTRACTS}/browser/`;
const LIBRARIES = ['react', 'react/jsx-runtime', 'react-dom'];

/** Libraries that a remote may import by their own names. It gets the part that the named module re-exports. */
export const PARTLY_SHARED: Record<string, string> = {
  'react-router-dom': `${CONTRACTS_IN_BROWSER}router`,
  '@tanstack/react-query': `${CONTRACTS_IN_BROWSER}query`,
};

// Versions are the gate's business, before a release goes live, so the page does not check them again.
export const ONE_COPY = { singleton: true, requiredVersion: false } as const;

/** A remote's `shared` option. A name that ends in a slash stands for all under it. */
export const sharedByShell = Object.fromEntries(
  [...LIBRARIES, CONTRACTS_IN_BROWSER, ...Object.keys(PARTLY_SHARED), MORE_BOOTSTRAP].map(
    (module) => [module, { ...ONE_COPY, import: false }] as const,
  ),
);

/** Those that the shell's entry holds whole. */
export function providedModules(): string[] {
  const directory = path.join(path.dirname(require.resolve(`${CONTRACTS}/package.json`)), 'src/browser');
  const files = fs.readdirSync(directory).filter((file) => /^[\w-]+\.ts$/.test(file));
  return [...LIBRARIES, ...files.map((file) => CONTRACTS_IN_BROWSER + path.parse(file).name)];
}

export function isLibrary(module: string): boolean {
  return LIBRARIES.includes(module);
}

export function isShared(module: string): boolean {
  return Object.hasOwn(sharedByShell, module) || module.startsWith(CONTRACTS_IN_BROWSER);
}

/** In version 7, `react-router-dom` only re-exports `react-router`. */
export function sharedNameOf(request: string): string {
  if (request === 'react-router') return 'react-router-dom';
  return /^bootstrap\/dist\/css\/bootstrap(\.min)?\.css$/.test(request) ? MORE_BOOTSTRAP : request;
}

export function installedVersion(module: string): string {
  const manifest = fs.readFileSync(require.resolve(`${packageOf(module)}/package.json`), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
