import { spawn } from 'node:child_process';
import os from 'node:os';
import { HAAT_ARGUMENTS } from '../../../platform/runtime/haat-arguments';
import type { Settings } from '../../../platform/runtime/settings';
import type { BackupResult } from './make-backup';

/** A backup that hangs must not hold its claim for ever. */
const TIMEOUT_MS = 12 * 60 * 60_000;

/** Makes a backup in a process of its own, at a low priority, so that no request waits for it. */
export function backUpInChild(settings: Settings, signal: AbortSignal): Promise<BackupResult> {
  return new Promise((resolve) => {
    const child = spawn(process.execPath, [...HAAT_ARGUMENTS, 'backup-worker'], {
      cwd: __dirname,
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      timeout: TIMEOUT_MS,
      signal,
    });
    let result: BackupResult | undefined;
    const end = (cause: string | number | null): void =>
      resolve(result ?? { stored: false, failure: `The backup's process ended early (${cause}).` });
    child
      .on('message', (message) => (result = message as BackupResult))
      .on('error', (error) => end(error.message))
      .on('close', (code, endedBy) => end(endedBy ?? code));
    if (!child.pid) return;
    child.send(settings);
    try {
      os.setPriority(child.pid, os.constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The server's own priority is lower still, and the child has that.
    }
  });
}
