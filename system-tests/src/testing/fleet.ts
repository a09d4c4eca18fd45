import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Client } from 'pg';
import { addressOf } from '@haat/tooling/opening';
import { PASSWORD } from '@haat/cypress/sample-data';
import { service } from './services';
import { shopApi } from './shop-api';
import { HAAT } from './shop-process';

export const DATABASES = ['SQLite', 'PostgreSQL'] as const;
export const OWNER = { email: 'owner@example.in', password: PASSWORD };

export type Fleet = Awaited<ReturnType<typeof newFleet>>;
export type Server = Awaited<ReturnType<Fleet['serve']>>;

interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

async function onPostgres(statement: string): Promise<URL> {
  const connectionString = service('TEST_DATABASE_URL');
  const client = new Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
  return new URL(connectionString);
}

/** One empty shop, and any number of `haat` processes on it. The caller ends with `remove`. */
export async function newFleet(database: (typeof DATABASES)[number], settings: NodeJS.ProcessEnv = {}) {
  const name = `fleet_${randomBytes(6).toString('hex')}`;
  const postgres = database === 'PostgreSQL' ? await onPostgres(`create database ${name}`) : undefined;
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-fleet-'));
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    DATABASE_URL: postgres && new URL(`/${name}`, postgres).href,
    HAAT_DATA_DIR: dataDir,
    HAAT_ADMIN_EMAIL: OWNER.email,
    HAAT_ADMIN_PASSWORD: OWNER.password,
    HAAT_RATE_LIMIT: 'off',
    HAAT_LOG: 'error',
    ...settings,
  };
  const started = new Map<ChildProcess, Promise<Ending>>();

  function launch(args: string[], more: NodeJS.ProcessEnv) {
    const child = spawn(process.execPath, [HAAT, ...args], { env: { ...env, ...more } });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk: Buffer) => (output.stdout += chunk.toString()));
    child.stderr.on('data', (chunk: Buffer) => (output.stderr += chunk.toString()));
    const ended = new Promise<Ending>((resolve) =>
      child.once('close', (code) => resolve({ code, ...output })),
    );
    started.set(child, ended);
    return { child, output, ended };
  }

  async function serve(more: NodeJS.ProcessEnv = {}) {
    const { child, output, ended } = launch(['serve'], more);
    const url = await addressOf(child);

    /** Resolves to the reply's JSON, whatever its status. */
    async function send(
      as: { token: string } | null,
      method: string,
      route: string,
      body?: unknown,
      headers = {},
    ) {
      const reply = await fetch(url + route, {
        method,
        headers: { 'content-type': 'application/json', ...(as && { 'x-auth-token': as.token }), ...headers },
        body: JSON.stringify(body),
      });
      const json = JSON.parse(await reply.text());
      return { status: reply.status, retryAfter: reply.headers.get('retry-after'), ...json };
    }

    return {
      ...shopApi({ url, superAdmin: OWNER }),
      url,
      pid: child.pid as number,
      output,
      send,
      order: (as: { token: string }, product: string, key: string, count = 1) =>
        send(as, 'POST', '/api/orders/place', { products: [{ product, count }] }, { 'idempotency-key': key }),
      signal(signal: NodeJS.Signals): Promise<Ending> {
        child.kill(signal);
        return ended;
      },
    };
  }

  return {
    dataDir,
    serve,
    run: (args: string[], more: NodeJS.ProcessEnv = {}) => launch(args, more).ended,
    async remove() {
      for (const child of started.keys()) child.kill('SIGKILL');
      await Promise.all(started.values());
      if (postgres) await onPostgres(`drop database ${name} with (force)`);
      fs.rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export function times<Result>(count: number, make: (index: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

export function countByStatus(replies: { status: number }[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { status } of replies) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}
