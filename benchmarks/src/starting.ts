import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { addressOf } from '@haat/tooling/opening';
import { ROOT } from '@haat/system-tests/testing/shop-process';
import { secondsOf, type Figure } from './measure';

const RUNS = 7;

/** Runs `npm start` until the shop has served its page. */
export async function startOnce(dataDir: string, cwd = ROOT): Promise<number> {
  const env = { ...process.env, PORT: '0', HAAT_DATA_DIR: dataDir };
  // In a group of its own, so that one signal ends npm, its shell and the server.
  const npm = spawn('npm', ['start'], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const seconds = await secondsOf(async () => {
    const url = await addressOf(npm);
    await (await fetch(url)).text();
  });
  process.kill(-Number(npm.pid));
  await once(npm, 'close');
  return seconds;
}

export async function benchStarting(): Promise<Figure[]> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-bench-'));
  const samples: number[] = [];
  try {
    await startOnce(dataDir);
    for (let round = 0; round < RUNS; round += 1) samples.push(await startOnce(dataDir));
  } finally {
    fs.rmSync(dataDir, { recursive: true, force: true });
  }
  return [{ measure: 'A later `npm start`, until it serves the page', unit: 's', samples, target: 5 }];
}
