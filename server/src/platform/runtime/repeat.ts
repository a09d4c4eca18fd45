import { setTimeout as pause } from 'node:timers/promises';

/**
 * Runs a task now, and again `everyMs` after each run. Of several failures in a row, only the first is reported.
 * Returns the function that stops it, which waits for a run that is under way.
 */
export function repeatUntilStopped(
  everyMs: number,
  task: (stop: AbortSignal) => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;

  async function repeat(): Promise<void> {
    let failing = false;
    while (!signal.aborted) {
      try {
        await task(signal);
        failing = false;
      } catch (error) {
        if (!failing && !signal.aborted) onError(error);
        failing = true;
      }
      await pause(everyMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = repeat();
  return () => {
    stop.abort();
    return running;
  };
}
