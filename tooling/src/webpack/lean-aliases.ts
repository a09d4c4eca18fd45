import path from 'node:path';

const AXIOS = path.dirname(require.resolve('axios/package.json'));

/** Keeps out of the shell what it would carry and never use. */
export function leanAliases(): Record<string, string> {
  const runtimeProvider = require.resolve('@module-federation/inject-external-runtime-core-plugin');
  return {
    [path.join(AXIOS, 'lib/adapters/fetch.js')]: path.join(__dirname, 'no-fetch-adapter.ts'),
    // Module Federation names this plugin's CommonJS build, which brings a second copy of its whole runtime.
    [runtimeProvider]: runtimeProvider.replace(/\.cjs$/, '.js'),
  };
}
