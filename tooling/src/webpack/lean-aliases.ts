import path from 'node:path';

const AXIOS = path.dirname(require.resolve('axios/package.json'));
const RUNTIME_PROVIDER = require.resolve('@module-federation/inject-external-runtime-core-plugin');

/** Keeps out of the shell what it would carry and never use. */
export const LEAN_ALIASES = {
  [path.join(AXIOS, 'lib/adapters/fetch.js')]: path.join(__dirname, 'no-fetch-adapter.ts'),
  // Module Federation names this plugin's CommonJS build, which brings a second copy of its whole runtime.
  [RUNTIME_PROVIDER]: RUNTIME_PROVIDER.replace(/\.cjs$/, '.js'),
};
