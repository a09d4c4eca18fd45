import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { runSql } from '../../seeded-shop';
import { forkServer, type ChildServer } from '../child-server';
import { installRival } from '../install';
import type { Goods } from './goods';

const SCRIPTS = ['server.js', 'import-goods.js'].map((name) => path.join(__dirname, name));
const exec = promisify(execFile);

export interface RunningVendure extends ChildServer {
  version: string;
  databaseUrl: string;
}

function serve(folder: string, databaseUrl: string, goods?: Goods[]): Promise<ChildServer> {
  const env = { NODE_ENV: 'production', VENDURE_DISABLE_TELEMETRY: 'true', TZ: 'UTC' };
  return forkServer(SCRIPTS[0] as string, { databaseUrl, goods }, { cwd: folder, env, execArgv: [] });
}

/** The import takes minutes, so its result is kept as a dump, named by all that went into it. */
async function fill(folder: string, version: string, databaseUrl: string, goods: Goods[]): Promise<void> {
  const inputs = [version, goods, SCRIPTS.map((script) => fs.readFileSync(script, 'utf8'))];
  const dump = path.join(folder, `${createHash('sha1').update(JSON.stringify(inputs)).digest('hex')}.dump`);
  if (fs.existsSync(dump)) {
    await exec('pg_restore', ['--no-owner', '--single-transaction', '--dbname', databaseUrl, dump]);
  } else {
    await (await serve(folder, databaseUrl, goods)).stop();
    await exec('pg_dump', ['--format=custom', '--file', `${dump}.part`, databaseUrl]);
    fs.renameSync(`${dump}.part`, dump);
  }
  await runSql(databaseUrl, 'vacuum analyze');
}

/** Vendure's worker is not started, so the jobs that checkouts queue take none of the server's time. */
export async function startVendure(goods: Goods[], postgresUrl: string): Promise<RunningVendure> {
  const { folder, version } = await installRival('vendure', ['@vendure/core', 'pg']);
  const database = `vendure_bench_${randomBytes(6).toString('hex')}`;
  const databaseUrl = Object.assign(new URL(postgresUrl), { pathname: database }).href;
  const drop = async (): Promise<void> =>
    void (await runSql(postgresUrl, `drop database ${database} with (force)`));
  await runSql(postgresUrl, `create database ${database}`);
  try {
    await fill(folder, version, databaseUrl, goods);
    const { origin, stop } = await serve(folder, databaseUrl);
    return { origin, version, databaseUrl, stop: () => stop().finally(drop) };
  } catch (error) {
    await drop();
    throw error;
  }
}
