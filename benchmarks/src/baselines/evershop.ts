import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Storefront } from '../pages/storefront';
import { runSql } from '../seeded-shop';
import { compressingProxy } from './compressing-proxy';
import { stockEverShop } from './evershop-goods';
import { installRival } from './install';

const COMMAND = 'node_modules/@evershop/evershop/dist/bin/evershop.js';
const exec = promisify(execFile);

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function secrets(): Record<string, string> {
  const names = ['ADMIN_SECRET', 'ADMIN_REFRESH_SECRET', 'CUSTOMER_SECRET', 'CUSTOMER_REFRESH_SECRET'];
  return Object.fromEntries(names.map((name) => [`JWT_${name}`, randomBytes(32).toString('hex')]));
}

/** EverShop's production build and default theme, on PostgreSQL, with Haat's page size, behind a proxy that compresses. */
export async function startEverShop(haatUrl: string, goods: Product[]): Promise<Storefront> {
  const postgresUrl = process.env.TEST_DATABASE_URL;
  if (!postgresUrl) throw new Error('EverShop needs PostgreSQL, so run this under .ci/with-services.');
  // EverShop imports the second without naming it as a dependency.
  const { folder, version } = await installRival('evershop', ['@evershop/evershop', 'concat-stream']);
  const [database, port] = [`evershop_bench_${randomBytes(6).toString('hex')}`, await freePort()];
  const proxy = await compressingProxy(port);
  const { hostname, port: dbPort, username, password } = new URL(postgresUrl);
  const env = {
    ...{ PATH: process.env.PATH, NODE_ENV: 'production', PORT: String(port), ...secrets() },
    ...{ DB_HOST: hostname, DB_PORT: dbPort, DB_USER: username, DB_PASSWORD: password, DB_NAME: database },
    NODE_CONFIG: JSON.stringify({ shop: { homeUrl: proxy.url }, catalog: { collectionPageSize: 30 } }),
  };
  const evershop = (...args: string[]): Promise<unknown> =>
    exec(process.execPath, [COMMAND, ...args], { cwd: folder, env, maxBuffer: 1e8 });
  await runSql(postgresUrl, `create database ${database}`);
  const built = path.join(folder, `built-${version}`);
  if (!fs.existsSync(built)) {
    await evershop('build').catch((error: unknown) => {
      proxy.stop();
      throw error;
    });
    fs.writeFileSync(built, '');
  }

  // It starts processes of its own, which a signal to the group reaches too.
  const server = spawn(process.execPath, [COMMAND, 'start'], {
    cwd: folder,
    env,
    detached: true,
    stdio: 'ignore',
  });
  async function stop(): Promise<void> {
    proxy.stop();
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    await runSql(postgresUrl ?? '', `drop database ${database} with (force)`);
  }
  try {
    while (!(await fetch(proxy.url).catch(() => false))) {
      if (server.exitCode !== null) throw new Error('EverShop ended before it listened.');
      await pause(500);
    }
    const admin = {
      url: proxy.url,
      folder,
      email: 'owner@example.in',
      password: `a1${randomBytes(8).toString('hex')}`,
    };
    await evershop('user:create', '--name', 'Owner', '--email', admin.email, '--password', admin.password);
    const paths = await stockEverShop(admin, haatUrl, goods);
    // It gives its pages their readable addresses in the background.
    const last = paths.get(goods[0]?._id ?? '') ?? '';
    for (let tries = 0; tries < 60 && !(await fetch(proxy.url + last)).ok; tries++) await pause(1_000);
    return {
      name: `EverShop ${version}`,
      url: proxy.url,
      listingPath: (name) => paths.get(name) ?? '',
      productPath: ({ _id }) => paths.get(_id) ?? '',
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
