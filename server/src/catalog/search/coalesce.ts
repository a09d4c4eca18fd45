/** Each caller waits for a run of `work` that starts after its call. Runs never overlap, and callers share them. */
export function coalesce<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting: Promise<Result> | undefined;
  return () => {
    if (!waiting) {
      waiting = last.then(() => {
        waiting = undefined;
        return work();
      });
      last = waiting.then(
        () => undefined,
        () => undefined,
      );
    }
    return waiting;
  };
}
