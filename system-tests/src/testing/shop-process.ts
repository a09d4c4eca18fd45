import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { addressOf } from '@haat/tooling/opening';

export const ROOT = path.resolve(__dirname, '../../..');
export const HAAT = path.join(ROOT, 'server/bin/haat.js');

export interface Credentials {
  email: string;
  password: string;
}

export interface RunningShop {
  url: string;
  dataDir: string;
  superAdmin: Credentials;
  /** The settings that it runs with, for other `haat` commands on the same shop. */
  env: NodeJS.ProcessEnv;
  /** Of the server that runs now. */
  pid: () => number | undefined;
  /** Stops the server, and starts another on the same port: with the same data, or with another folder's. */
  restart: (dataDir?: string) => Promise<void>;
  /** Stops the server and removes its data. */
  stop: () => Promise<void>;
}

interface ShopOptions {
  demo?: boolean;
  env?: Record<string, string>;
  /** Another installation's `haat` script. */
  haat?: string;
}

async function serve(args: string[], env: NodeJS.ProcessEnv): Promise<{ server: ChildProcess; url: string }> {
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const end = () => server.kill();
  process.once('exit', end);
  server.once('exit', () => process.off('exit', end));
  return { server, url: await addressOf(server) };
}

async function halt(server: ChildProcess): Promise<void> {
  if (server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, 'exit');
}

/** Runs the built `haat serve` on a free port, with a new data folder and none of the caller's settings. */
export async function startShop({
  demo = false,
  env: settings,
  haat = HAAT,
}: ShopOptions = {}): Promise<RunningShop> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-shop-'));
  const superAdmin = { email: 'owner@example.in', password: `Aa1!${randomBytes(5).toString('hex')}` };
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    HAAT_DATA_DIR: dataDir,
    HAAT_ADMIN_EMAIL: superAdmin.email,
    HAAT_ADMIN_PASSWORD: superAdmin.password,
    HAAT_RATE_LIMIT: 'off',
    // So that a busy machine does not decide whether a page comes rendered.
    HAAT_RENDER_MS: '20000',
    ...settings,
  };
  const args = [haat, 'serve', ...(demo ? ['--demo'] : [])];
  let running = await serve(args, env);
  const { url } = running;
  return {
    url,
    dataDir,
    superAdmin,
    env,
    pid: () => running.server.pid,
    async restart(folder = env.HAAT_DATA_DIR) {
      await halt(running.server);
      running = await serve(args, { ...env, HAAT_DATA_DIR: folder, PORT: new URL(url).port });
    },
    async stop() {
      await halt(running.server);
      fs.rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
