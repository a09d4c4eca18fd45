export type FairQueue = <Result>(key: string, job: () => Promise<Result>) => Promise<Result>;

/** Runs at most `slots` jobs at once, and one of each key. Keys take turns, so a key with many jobs delays no other. */
export function fairQueue(slots: number): FairQueue {
  const waiting = new Map<string, (() => void)[]>();
  const running = new Set<string>();

  function startJobs(): void {
    for (const [key, starts] of waiting) {
      if (running.size >= slots) return;
      if (running.has(key)) continue;
      running.add(key);
      starts.shift()?.();
    }
  }

  function finish(key: string): void {
    const starts = waiting.get(key) ?? [];
    running.delete(key);
    // A Map keeps the order of insertion, so this sends the key to the back.
    waiting.delete(key);
    if (starts.length > 0) waiting.set(key, starts);
    startJobs();
  }

  return async (key, job) => {
    await new Promise<void>((start) => {
      waiting.set(key, [...(waiting.get(key) ?? []), start]);
      startJobs();
    });
    try {
      return await job();
    } finally {
      finish(key);
    }
  };
}
