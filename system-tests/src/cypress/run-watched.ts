import { spawn, spawnSync } from 'node:child_process';

const ON_WINDOWS = process.platform === 'win32';

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    if (ON_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, signal);
  } catch {
    // They have all ended already.
  }
}

/**
 * Runs a Node script, passes its output on, and resolves to its exit code. If it prints nothing for `silenceMs`,
 * this kills it and every process that it started, and resolves to 'silent'.
 */
export function runWatched(args: string[], silenceMs: number): Promise<number | 'silent'> {
  const child = spawn(process.execPath, args, {
    // In a process group of its own, so that one signal reaches all of its descendants.
    detached: !ON_WINDOWS,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...(process.stdout.isTTY && { FORCE_COLOR: '1' }), ...process.env },
  });
  const stop = (signal: NodeJS.Signals): void => signalGroup(child.pid as number, signal);
  // Ctrl-C does not reach another group by itself.
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, stop);
  let timer: NodeJS.Timeout | undefined;

  return new Promise<number | 'silent'>((resolve, reject) => {
    function restartTimer(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        stop('SIGKILL');
        resolve('silent');
      }, silenceMs);
    }
    restartTimer();
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].on('data', (chunk: Buffer) => {
        restartTimer();
        process[stream].write(chunk);
      });
    }
    child.once('error', reject);
    child.once('close', (code) => resolve(code ?? 1));
  }).finally(() => {
    clearTimeout(timer);
    for (const signal of signals) process.off(signal, stop);
    child.stdout.destroy();
    child.stderr.destroy();
  });
}
