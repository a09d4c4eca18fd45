/** `npm run dev [-w NAME]`: the composed shop, with hot reload for the named bundle, or for all of them. */

import fs from 'node:fs';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import webpack from 'webpack';
import DevServer, { type Configuration } from 'webpack-dev-server';
import { readBundle, type Bundle } from '../webpack/bundle';
import { devConfig } from './dev-config';
import { devPages, type HotRemote } from './dev-page';
import { startDevShop } from './dev-shop';

const ROOT = path.resolve(__dirname, '../../..');
const SHELL_PATH = '/dev-shell/';
const HOST = '127.0.0.1';
const PORT = Number(process.env.PORT ?? 3000);

/** Resolves to the server's address, once the bundle has been compiled. */
async function serveBundle(bundle: Bundle, options: Configuration): Promise<string> {
  const compiler = webpack(devConfig(bundle));
  const compiled = new Promise((resolve) => compiler.hooks.done.tap('HaatDev', resolve));
  const client = {
    logging: 'warn',
    overlay: { errors: true, warnings: false, runtimeErrors: false },
  } as const;
  const server = new DevServer(
    { host: HOST, hot: true, static: false, setupExitSignals: false, client, ...options },
    compiler,
  );
  await Promise.all([server.start(), compiled]);
  return `http://${HOST}:${(server.server?.address() as AddressInfo).port}`;
}

async function develop(names: string[]): Promise<void> {
  const shopUrl = await startDevShop(ROOT);
  const headers = { 'access-control-allow-origin': '*' };
  const hot: HotRemote[] = [];
  // One after another, or two would pick the same free port.
  for (const name of names) {
    const bundle = readBundle(path.resolve(ROOT, name));
    hot.push({ bundle, url: await serveBundle(bundle, { port: 'auto', headers }) });
  }
  // Hot reload needs React's development build, so the shell is always compiled here.
  const url = await serveBundle(readBundle(path.join(ROOT, 'shell')), {
    port: PORT,
    devMiddleware: { publicPath: SHELL_PATH },
    proxy: [{ context: (pathname: string) => !pathname.startsWith(SHELL_PATH), target: shopUrl }],
    setupMiddlewares: (middlewares) => [devPages(shopUrl, hot, SHELL_PATH), ...middlewares],
  });
  console.log(`Haat is open at ${url} with hot reload for ${['shell', ...names].join(', ')}.`);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());

// A bundle is named by its folder, from the root.
const named = process.argv.slice(2);
const all = fs.readdirSync(ROOT).filter((name) => name.startsWith('mfe-'));
const remotes = named.length > 0 ? named.filter((name) => name !== 'shell') : all;
develop(remotes).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
