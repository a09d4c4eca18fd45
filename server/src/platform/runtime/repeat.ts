import type { EventEmitter } from 'node:events';
import { sleep } from './sleep';

/**
 * Runs a task now, and again `everyMs` after each run, or sooner if `waker` emits 'wake'. Of several failures in a
 * row, only the first is reported. Returns the function that stops it, which waits for a run that is under way.
 */
export function repeatUntilStopped(
  everyMs: number,
  task: (stop: AbortSignal) => Promise<unknown>,
  onError: (error: unknown) => void,
  waker?: EventEmitter<{ wake: [] }>,
): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  let nextSleep: AbortController;
  const wake = (): void => nextSleep.abort();

  async function repeat(): Promise<void> {
    let failing = false;
    while (!signal.aborted) {
      // Made before the run, so that a 'wake' during the run is not lost.
      nextSleep = new AbortController();
      try {
        await task(signal);
        failing = false;
      } catch (error) {
        if (!failing && !signal.aborted) onError(error);
        failing = true;
      }
      await sleep(everyMs, nextSleep.signal);
    }
  }

  waker?.on('wake', wake);
  const running = repeat();
  return () => {
    waker?.off('wake', wake);
    stop.abort();
    wake();
    return running;
  };
}
