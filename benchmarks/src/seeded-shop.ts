/** Large shops for the benchmarks. Each size is seeded once in a run, and every caller gets a copy of its own. */

import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { Client } from 'pg';
import { HAAT, startShop, type RunningShop } from '@haat/system-tests/testing/shop-process';

export interface ShopSize {
  products: number;
  orders?: number;
  /** Statements to run on the seeded database. */
  afterwards?: string;
  /** A PostgreSQL on which databases may be created and dropped. Without it the shop is on SQLite. */
  postgresUrl?: string;
}

export interface SeededShop extends RunningShop {
  /** The most memory that the server has held, on Linux. */
  peakMegabytes: () => number;
}

interface Seed {
  folder: string;
  postgres?: { url: string; database: string };
}

const exec = promisify(execFile);
const seeds = new Map<string, Promise<Seed>>();

/** SQLite, and PostgreSQL too when `TEST_DATABASE_URL` names one. */
export function benchDatabases(): { name: string; postgresUrl?: string }[] {
  const postgresUrl = process.env.TEST_DATABASE_URL;
  return [{ name: 'SQLite' }, ...(postgresUrl ? [{ name: 'PostgreSQL', postgresUrl }] : [])];
}

export async function runSql<Row>(url: string, statement: string): Promise<Row[]> {
  const client = new Client({ connectionString: url });
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows as Row[];
}

async function newDatabase(url: string, template?: string): Promise<Seed['postgres']> {
  const database = `haat_bench_${randomBytes(6).toString('hex')}`;
  await runSql(url, `create database ${database}${template ? ` template ${template}` : ''}`);
  return { url, database };
}

function settingsOf({ folder, postgres }: Seed): Record<string, string> {
  if (!postgres) return { HAAT_DATA_DIR: folder };
  const url = new URL(postgres.url);
  url.pathname = postgres.database;
  return { HAAT_DATA_DIR: folder, DATABASE_URL: url.href };
}

async function remove({ folder, postgres }: Seed): Promise<void> {
  fs.rmSync(folder, { recursive: true, force: true });
  if (postgres) await runSql(postgres.url, `drop database ${postgres.database} with (force)`);
}

async function newSeed(postgresUrl?: string, original?: Seed): Promise<Seed> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-seed-'));
  if (original) fs.cpSync(original.folder, folder, { recursive: true });
  return {
    folder,
    postgres: postgresUrl ? await newDatabase(postgresUrl, original?.postgres?.database) : undefined,
  };
}

async function sow({ products, orders = 0, afterwards = '', postgresUrl }: ShopSize): Promise<Seed> {
  const seed = await newSeed(postgresUrl);
  const env = settingsOf(seed);
  try {
    await exec(process.execPath, [HAAT, 'seed', '--products', `${products}`, '--orders', `${orders}`], {
      env,
    });
    if (env.DATABASE_URL) {
      await runSql(env.DATABASE_URL, afterwards);
      // A shop that grew over time has had this done for it.
      await runSql(env.DATABASE_URL, 'vacuum analyze');
    } else {
      new Sqlite(path.join(seed.folder, 'haat.sqlite'), { fileMustExist: true }).exec(afterwards).close();
    }
  } catch (error) {
    await remove(seed);
    throw error;
  }
  return seed;
}

export function peakMegabytesOf(pid: number | undefined): number {
  return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The run ends with this. */
export async function removeSeeds(): Promise<void> {
  for (const sown of await Promise.allSettled(seeds.values())) {
    if (sown.status === 'fulfilled') await remove(sown.value);
  }
  seeds.clear();
}

/** Runs the built `haat serve`. The caller ends with `stop`. */
export async function seededShop(size: ShopSize, env: Record<string, string> = {}): Promise<SeededShop> {
  const key = [size.products, size.orders ?? 0, size.afterwards, size.postgresUrl].join();
  const sown = seeds.get(key) ?? sow(size);
  seeds.set(key, sown);
  const copy = await newSeed(size.postgresUrl, await sown);
  const shop = await startShop({ env: { ...settingsOf(copy), ...env } }).catch(async (error: unknown) => {
    await remove(copy);
    throw error;
  });
  return {
    ...shop,
    dataDir: copy.folder,
    peakMegabytes: () => peakMegabytesOf(shop.pid()),
    stop: () => shop.stop().finally(() => remove(copy)),
  };
}
