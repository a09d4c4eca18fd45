import { spawn } from 'node:child_process';
import { HAAT_ARGUMENTS } from '../../platform/runtime/haat-arguments';
import type { Runtime } from '../../platform/runtime/runtime';
import type { Settings } from '../../platform/runtime/settings';
import { HEARTBEAT_MS, STOPPED, updateRun, type Run } from './jobs';

/** What a worker reads from its standard input. */
export interface WorkerInput extends Run {
  settings: Settings;
}

/**
 * Runs a job in a process of its own, so the server keeps answering and gets the memory back. The server writes the
 * job's heartbeat. If it stops, the worker finishes alone, or the job times out.
 */
export function startWorker({ db, settings }: Runtime, { id, run }: Run): void {
  const worker = spawn(process.execPath, [...HAAT_ARGUMENTS, 'import-worker'], {
    cwd: __dirname,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  // If these writes fail, `getJob` times the run out.
  const ignore = (): void => undefined;
  const heartbeat = setInterval(() => void updateRun(db, { id, run }).catch(ignore), HEARTBEAT_MS).unref();
  function ended(): void {
    clearInterval(heartbeat);
    updateRun(db, { id, run }, { status: 'failed', failure: STOPPED }).catch(ignore);
  }
  worker.on('error', ended).on('exit', (code) => (code === 0 ? clearInterval(heartbeat) : ended()));
  worker.unref();
  const input: WorkerInput = { id, run, settings };
  worker.stdin.on('error', ignore).end(JSON.stringify(input));
}
