import { useSyncExternalStore } from 'react';

const SIGNS = ['scroll', 'pointerdown', 'keydown'];

let inUse = false;

function watch(onChange: () => void): () => void {
  const stop = new AbortController();
  function notice(): void {
    inUse = true;
    stop.abort();
    onChange();
  }
  if (!inUse)
    for (const sign of SIGNS) addEventListener(sign, notice, { passive: true, signal: stop.signal });
  return () => stop.abort();
}

/** True once the person has scrolled, touched or typed: the time to fetch what a press may soon need. */
export function useInUse(): boolean {
  return useSyncExternalStore(
    watch,
    () => inUse,
    () => false,
  );
}
