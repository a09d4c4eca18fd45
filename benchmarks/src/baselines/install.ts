/** Other shops to compare with. They are installed outside the repository, so they are never its dependencies. */

import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

export interface Rival {
  folder: string;
  /** Of the first package. */
  version: string;
}

export function rivalsWanted(): boolean {
  return process.argv.includes('--rivals');
}

function versionIn(folder: string, name: string): string | undefined {
  const file = path.join(folder, 'node_modules', name, 'package.json');
  if (!fs.existsSync(file)) return undefined;
  return (JSON.parse(fs.readFileSync(file, 'utf8')) as { version: string }).version;
}

/** Installs the newest release of each named package, unless the folder has it. Delete the folder to upgrade. */
export async function installRival(name: string, packages: [string, ...string[]]): Promise<Rival> {
  const folder = path.join(os.tmpdir(), 'haat-baselines', name);
  const missing = packages.filter((each) => !versionIn(folder, each));
  if (missing.length > 0) {
    fs.mkdirSync(folder, { recursive: true });
    await promisify(execFile)('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', ...missing], {
      cwd: folder,
    });
  }
  const version = versionIn(folder, packages[0]);
  if (!version) throw new Error(`npm did not install ${packages[0]} into ${folder}.`);
  return { folder, version };
}
