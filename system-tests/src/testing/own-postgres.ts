import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net, { type AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_HOME = '/usr/lib/postgresql';
const exec = promisify(execFile);

export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A PostgreSQL that a test may stop and start. The caller ends with `remove`. */
export async function ownPostgres() {
  if (!fs.existsSync(DEBIAN_HOME)) throw new Error('This test needs PostgreSQL: run .ci/install-tools.');
  const newest = String(Math.max(...fs.readdirSync(DEBIAN_HOME).map(Number)));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-postgres-'));
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) await exec('chown', ['postgres', folder]);

  async function tool(name: string, ...args: string[]): Promise<void> {
    const file = path.join(DEBIAN_HOME, newest, 'bin', name);
    const all = ['-D', path.join(folder, 'data'), ...args];
    await exec(asRoot ? 'runuser' : file, asRoot ? ['-u', 'postgres', '--', file, ...all] : all, {
      cwd: folder,
    });
  }

  const start = () =>
    tool(
      'pg_ctl',
      'start',
      '-w',
      '-l',
      path.join(folder, 'log'),
      '-o',
      `-p ${port} -k ${folder} -h 127.0.0.1`,
    );
  const stop = (mode: string) => tool('pg_ctl', 'stop', '-w', '-m', mode);

  await tool('initdb', '-U', 'haat', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
  await start();
  return {
    url: `postgres://haat@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      if (fs.existsSync(path.join(folder, 'data/postmaster.pid'))) await stop('immediate');
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
