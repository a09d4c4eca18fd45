import { spawn } from 'node:child_process';
import path from 'node:path';
import type { Settings } from '../../platform/runtime/settings';
import type { Runtime } from '../../platform/runtime/runtime';
import { HEARTBEAT_MS, STOPPED, updateRun, type Run } from './jobs';

/** What a worker reads from its standard input. */
export interface WorkOrder extends Run {
  settings: Settings;
}

/** Built, this file is a chunk beside the `haat` script. Run from its source, so is the worker. */
const HAAT = __filename.endsWith('.ts')
  ? ['--import', 'tsx', path.join(__dirname, '../../main.ts')]
  : [path.join(__dirname, 'haat.js')];

/**
 * Runs a job in a process of its own, so the server keeps answering and gets the memory back. This process vouches
 * for it meanwhile. A server that stops does not wait: the worker finishes alone, or is found silent later.
 */
export function startWorker({ db, settings }: Runtime, { id, run }: Run): void {
  const worker = spawn(process.execPath, [...HAAT, 'import-worker'], {
    cwd: __dirname,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  // A write that is lost here only leaves the run silent, and `getJob` deals with that.
  const ignore = (): void => undefined;
  const heartbeat = setInterval(() => void updateRun(db, { id, run }).catch(ignore), HEARTBEAT_MS).unref();
  function ended(): void {
    clearInterval(heartbeat);
    updateRun(db, { id, run }, { status: 'failed', failure: STOPPED }).catch(ignore);
  }
  worker.on('error', ended).on('exit', (code) => (code === 0 ? clearInterval(heartbeat) : ended()));
  worker.unref();
  const order: WorkOrder = { id, run, settings };
  worker.stdin.on('error', ignore).end(JSON.stringify(order));
}
