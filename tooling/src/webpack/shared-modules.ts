/** The modules of which the page has one copy: the shell provides them, and no remote bundles them. */

import fs from 'node:fs';
import path from 'node:path';
import { packageOf } from '@haat/shared-contracts/releases/release-file';

const CONTRACTS = '@haat/shared-contracts';
const CONTRACTS_IN_BROWSER = `${CONTRACTS}/browser/`;
const LIBRARIES = ['react', 'react/jsx-runtime', 'react-dom'];

/** What a remote leaves to the shell. A name that ends in a slash stands for all under it. */
export const CONSUMED = [...LIBRARIES, CONTRACTS_IN_BROWSER];

export function providedModules(): string[] {
  const directory = path.join(path.dirname(require.resolve(`${CONTRACTS}/package.json`)), 'src/browser');
  const files = fs.readdirSync(directory).filter((file) => /^[\w-]+\.ts$/.test(file));
  return [...LIBRARIES, ...files.map((file) => CONTRACTS_IN_BROWSER + path.parse(file).name)];
}

export function isLibrary(module: string): boolean {
  return LIBRARIES.includes(module);
}

export function isShared(module: string): boolean {
  return isLibrary(module) || module.startsWith(CONTRACTS_IN_BROWSER);
}

export function installedVersion(module: string): string {
  const manifest = fs.readFileSync(require.resolve(`${packageOf(module)}/package.json`), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
