import { useSyncExternalStore } from 'react';

const INTERACTIONS = ['scroll', 'pointerdown', 'keydown'];

let inUse = false;

/** Calls back at the first interaction. Returns a function that cancels it. */
export function watchForUse(onChange: () => void): () => void {
  const stop = new AbortController();
  function onInteraction(): void {
    inUse = true;
    stop.abort();
    onChange();
  }
  if (!inUse)
    for (const type of INTERACTIONS)
      addEventListener(type, onInteraction, { passive: true, signal: stop.signal });
  return () => stop.abort();
}

/** True once the person has scrolled, touched or typed. Use it to preload code that a press may need. */
export function useInUse(): boolean {
  return useSyncExternalStore(
    watchForUse,
    () => inUse,
    () => false,
  );
}
